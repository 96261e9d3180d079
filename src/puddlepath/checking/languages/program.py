"""What the languages share: a built program, a failed build, and edits to a staged copy."""

import os
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from puddlepath.checking.outcome import Outcome
from puddlepath.checking.report import Report
from puddlepath.errors import ToolchainError
from puddlepath.messages import Text, printable, say

HARNESSES = Path(__file__).parent.parent / "harnesses"
MEMORY_LIMIT = 512 << 20  # the heap of Java and Node; any process is stopped at twice this
STAGED = "learner"  # the stem of the staged copy, which reports replace with the real name

_NOT_CODE = re.compile(
    r'''//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|(?<!\d)'(?:\\.|[^'\\\n])*\'''', re.S
)


@dataclass
class Script:
    """A staged file whose top-level statements can be set aside, keeping its line numbers."""

    path: Path
    source: str
    filler: tuple[str, str]  # what stands around the blank lines

    def __post_init__(self) -> None:
        self.path.write_text(self.source, "utf-8", newline="")

    def set_aside(self, start: int, end: int) -> int:
        """Blank a statement, and return its line."""
        before, statement, after = self.source[:start], self.source[start:end], self.source[end:]
        self.source = before + ("\n" * statement.count("\n")).join(self.filler) + after
        self.__post_init__()
        return before.count("\n") + 1

    def own_calls(self) -> list[Text]:
        """Note a call of the solution at top level, which runs and may leave state behind."""
        call = re.search(
            r"(?m)^(print\(|console\.log\(|assert |\w[\w ]*= *)?solution\(", self.source
        )
        line = call and self.source.count("\n", 0, call.start()) + 1
        return [say("checking.own-call", line=line)] if line else []


@dataclass
class Program:
    """A command that runs a harness on the learner's code."""

    command: list[str]
    notes: list[Text] = field(default_factory=list)
    script: Script | None = None
    forks: bool = False  # the harness itself outlives a crash
    settings: dict[str, str] = field(default_factory=dict)  # for a slower run that says more
    explain_crash: Callable[[Outcome, str], Outcome] = lambda outcome, output: outcome
    restore_names: Callable[[str], str] = str


class BuildError(Exception):
    """The solution cannot be run. The arguments are the notes that say why."""

    @classmethod
    def at(cls, line: int, error: str, script: Script | None) -> "BuildError":
        """Make the error for a script that does not parse."""
        code = script.source.split("\n")[line - 1 : line] if script and line else []
        place = f"{STAGED}{script.path.suffix}:{line}: " if script and line else ""
        return cls.from_compiler("\n".join([place + error, *code]), _SCRIPT_HINTS)

    @classmethod
    def from_compiler(cls, output: str, hints: dict[str, str], *more: Text) -> "BuildError":
        """Keep the compiler's first words, and add the hint of each pattern found in them."""
        output = re.sub(rf"[^\s]*[/\\](?={STAGED}\.)", "", output)
        lines = [printable(line.expandtabs(4)[:160]) for line in output.strip().split("\n")[:12]]
        found = [
            say(f"checking.hint-{key}", **match.groupdict())
            for pattern, key in hints.items()
            if (match := re.search(pattern, "\n".join(lines)))
        ]
        return cls(say("checking.compiler", words="\n".join(lines)), *(more or found[:2]))

    def report(self, blank: Report) -> Report:
        """Write the report, with the learner's own name for the file."""
        name, notes = printable(os.path.basename(blank.file)), list(self.args)
        if words := notes[0].values.get("words"):
            words = re.sub(rf"\b{STAGED}\.(py|java|cpp|js)\b", lambda _: name, words)
            notes[0] = say("checking.compiler", words=words)
        return replace(blank, verdict="build-error", notes=tuple(notes))


_SCRIPT_HINTS = {
    r"IndentationError|TabError": "indent",
    r"U\+00A0|U\+201[89CD]": "pasted",
    r"leading zeros": "commas",
    r"never closed|end of input|unmatched": "bracket",
}


def find_tool(language: str, *names: str) -> str:
    """Return the first of these programs that is installed."""
    for name in names:
        if path := shutil.which(name):
            return os.path.abspath(path)
    raise ToolchainError(say(f"checking.install-{language}"))


def code_only(source: str) -> str:
    """Blank out comments and literals of a C-like language, keeping every offset."""
    return _NOT_CODE.sub(lambda match: blanked(match[0]), source)


def blanked(text: str) -> str:
    """Return spaces in place of everything but the line breaks."""
    return re.sub(r"[^\n]", " ", text)


def without_main(source: str, header: str) -> tuple[str, list[Text]]:
    """Empty the body of each function whose `header` matches, and note the first."""
    code, notes = code_only(source), []
    for match in re.finditer(header + r"[^{;]*\{", code):
        depth = 1
        for brace in re.finditer(r"[{}]", code[match.end() :]):
            depth += 1 if brace[0] == "{" else -1
            if depth == 0:
                start, end = match.end(), match.end() + brace.start()
                source = source[:start] + blanked(source[start:end]) + source[end:]
                notes.append(say("checking.main", line=code.count("\n", 0, match.start()) + 1))
                break
    return source, notes[:1]
