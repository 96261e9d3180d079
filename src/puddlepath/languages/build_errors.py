"""A solution that cannot be run, and the notes that say why."""

import os
import re
from collections.abc import Mapping, Sequence

from puddlepath.checking.notes import Note, Role, note, observation
from puddlepath.languages.program import STAGED
from puddlepath.messages import Message, printable, running, scripts
from puddlepath.private_paths import without_paths

Hints = Mapping[str, Message]  # a pattern in a tool's words -> a hint; named groups fill its blanks

MOST_LINES = 12  # later errors mostly follow from the first
LONGEST_LINE = 160
MOST_HINTS = 2
WIDEST_QUOTE = 72  # characters of code above a caret; a line that wraps would part from it

_CARET_LINE = re.compile(r"(?P<margin> *\| )?[ ~]*\^[ ~^]*")  # g++ has a margin

_UNDEFINED = r"NameError: name '(?P<name>{})' is not defined"
SCRIPT_HINTS: Hints = {
    r"indented block after function definition on line (?P<line>\d+)": scripts.HINT_NO_BODY,
    r"indented block after (?!function).* on line (?P<line>\d+)": scripts.HINT_EMPTY_BLOCK,
    r"expected ':'": scripts.HINT_COLON,
    r"TabError|unexpected indent|unindent": scripts.HINT_INDENT,
    r"invalid (non-printable )?character": running.HINT_PASTED,
    r"Missing parentheses in call to 'print'": scripts.HINT_PRINT,
    r"leading zeros": scripts.HINT_COMMAS,
    r"never closed|end of input|unmatched": running.HINT_BRACKET,
    _UNDEFINED.format("List|Tuple|Dict|Set|Optional|Sequence|Iterable|Any"): scripts.HINT_TYPING,
    _UNDEFINED.format("lru_cache|cache"): scripts.HINT_FUNCTOOLS,
    _UNDEFINED.format("functools|typing|collections|math|sys"): scripts.HINT_MODULE,
    r"(No module named|Cannot find module) '(?P<name>[^']+)'": scripts.HINT_NOT_HERE,
}


class BuildError(Exception):
    """`output` is what the compiler said, if it spoke. `notes` are ours."""

    def __init__(self, *notes: Note, output: str = "") -> None:
        super().__init__(output or notes[0])
        self.output, self.notes = output, notes

    def notes_for(self, file: str) -> tuple[Note, ...]:
        """Return the report's notes, with the learner's own name for the staged copy."""
        if not self.output:
            return self.notes
        name = printable(os.path.basename(file))
        output = re.sub(rf"\b{STAGED}\.[a-z]+\b", lambda _: name, self.output)
        place = re.search(rf"\b{STAGED}\.[a-z]+:(\d+)(?!.*\b(?:note|warning):)", self.output)
        return note(Role.ERROR, output, int(place[1]) if place else None), *self.notes


def from_compiler(output: str, hints: Hints, instead: Sequence[Note] = ()) -> BuildError:
    """Keep a compiler's first words, and add the hint of each pattern found in them.

    A language that has worked out better hints passes them as `instead`.
    """
    without_folders = re.sub(rf"[^\s]*[/\\](?={STAGED}\.)", "", without_paths(output))
    lines = without_folders.strip().split("\n")[:MOST_LINES]
    shown = "\n".join(printable(line[:LONGEST_LINE]) for line in _round_the_carets(lines))
    found = []
    for pattern, hint in hints.items():
        if match := re.search(pattern, shown):
            found.append(observation(hint(**match.groupdict())))
    return BuildError(*(instead or found[:MOST_HINTS]), output=shown)


def _round_the_carets(lines: list[str]) -> list[str]:
    """Cut each long line of code, and the caret's line under it, to the part round the caret."""
    lines = list(lines)
    for number in range(1, len(lines)):
        code, carets = lines[number - 1].replace("\t", " "), lines[number].replace("\t", " ")
        found = _CARET_LINE.fullmatch(carets)
        if found is None:
            continue
        start = margin = len(found["margin"] or "")
        room = WIDEST_QUOTE - margin
        if len(code) > WIDEST_QUOTE:
            start = max(margin, min(carets.index("^") - room // 2, len(code) - room))
        before = "..." if code[margin:start].strip() else ""
        after = "..." if len(code) > start + room else ""
        lines[number - 1] = code[:margin] + before + code[start : start + room] + after
        lines[number] = carets[:margin] + " " * len(before) + carets[start : start + room]
    return [line.expandtabs(4) for line in lines]
