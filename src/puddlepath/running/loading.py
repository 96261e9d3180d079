"""Run a solution's top-level code once, before any case, and set aside what is in the way.

No process is started here, so a browser's Worker can stand in for the runner.
"""

import re
from dataclasses import dataclass
from typing import Protocol

from puddlepath.checking.notes import Note, Role, finding, note
from puddlepath.checking.outcome import Cause, Ending, Outcome
from puddlepath.messages import quote, running
from puddlepath.messages import scripts as words
from puddlepath.problems.problem import Call
from puddlepath.running.build_errors import BuildError, Hints, from_compiler
from puddlepath.running.program import Program
from puddlepath.running.script import Script, Span

MOST_SET_ASIDE = 60
MOST_ENDLESS = 4  # each costs the whole time limit
LONGEST_ERROR = 90  # characters that a note quotes

_UNDEFINED = r"NameError: name '(?P<name>{})' is not defined"
SCRIPT_HINTS: Hints = {
    r"indented block after function definition on line (?P<line>\d+)": words.HINT_NO_BODY,
    r"indented block after (?!function).* on line (?P<line>\d+)": words.HINT_EMPTY_BLOCK,
    r"TabError|unexpected indent|unindent": words.HINT_INDENT,
    r"invalid (non-printable )?character": running.HINT_PASTED,
    r"Missing parentheses in call to 'print'": words.HINT_PRINT,
    r"leading zeros": words.HINT_COMMAS,
    r"never closed|end of input|unmatched": running.HINT_BRACKET,
    _UNDEFINED.format("List|Tuple|Dict|Set|Optional|Sequence|Iterable|Any"): words.HINT_TYPING,
    _UNDEFINED.format("lru_cache|cache"): words.HINT_FUNCTOOLS,
    _UNDEFINED.format("functools|typing|collections|math|sys"): words.HINT_MODULE,
    r"(No module named|Cannot find module) '(?P<name>[^']+)'": words.HINT_NOT_HERE,
}
_MAKES_SOLUTION = r"""(?mx) ^def \s+ {name}\b | ^((const|let|var) \s+)? {name} \s* =[^=]
    | ^(from \s.*)? import\b .* \b{name}\b"""
_MAKES_METHOD = r"(?ms)^class\s.*\bdef\s+{name}\b"
_MISSING_NAME = re.compile(r"([\w$]+)'? is not defined")
_WRITTEN_NAME = re.compile(r"([\w$]+)(?:\[.*\])*\s*(?:\+?=[^=]|\.(?:append|extend|push|add)\()")


class Loader(Protocol):
    """What loading needs of a runner."""

    program: Program

    def load(self) -> tuple[Span | None, Outcome]:
        """Run only the top-level code. Return the last statement that began, and how it ended."""


@dataclass(frozen=True)
class _Trouble:
    """A top-level statement that did not run to its end."""

    code: str
    line: int
    outcome: Outcome

    def explains(self, later: "_Trouble") -> bool:
        """Tell whether a later statement failed only for want of this one."""
        if later.outcome.ending is not Ending.ERROR or later.outcome.text == self.outcome.text:
            return False
        if missing := _MISSING_NAME.search(later.outcome.text):
            return missing[1] in _names_in(self.code) or "import *" in self.code
        return not _names_in(later.code).isdisjoint(_WRITTEN_NAME.findall(self.code))

    def as_note(self) -> Note:
        line = self.line
        if self.outcome.exhausted:
            return note(Role.SET_ASIDE, words.ASIDE_ENDS(line=line), line)
        if self.outcome.ending is Ending.INPUT:
            return note(Role.SET_ASIDE, words.ASIDE_INPUT(line=line), line)
        if self.outcome.cause is Cause.REFUSED:
            return note(Role.SET_ASIDE, words.ASIDE_REFUSED(line=line), line)
        error = quote(self.outcome.text, limit=LONGEST_ERROR)
        return note(Role.THROWS, words.ASIDE_THROWS(line=line, error=error), line)


def load(loader: Loader, call: Call) -> list[Note]:
    """Make sure that the solution can be called, and return what to change before submitting."""
    notes, script = list(loader.program.notes), loader.program.script
    first_causes: dict[_Trouble, _Trouble] = {}  # of each statement that was set aside
    while True:
        statement, outcome = loader.load()
        if outcome.ending is Ending.MISSING:
            raise BuildError(_not_callable(outcome, call), *notes)
        if script is None or outcome.returned:  # without a script, trouble shows on the first case
            return notes
        endless = sum(trouble.outcome.exhausted for trouble in first_causes)
        if statement is None or endless >= MOST_ENDLESS or len(first_causes) >= MOST_SET_ASIDE:
            raise _does_not_load(outcome, script)

        trouble = _Trouble(script.text_of(statement), script.line_of(statement), outcome)
        known = (first for earlier, first in first_causes.items() if earlier.explains(trouble))
        cause = first_causes[trouble] = next(known, trouble)
        if _makes(call, trouble.code):
            if cause.outcome.ending is not Ending.ERROR:
                raise BuildError(
                    finding(words.NEEDS_LINE(name=call.name, call=str(call), line=cause.line))
                )
            raise _does_not_load(cause.outcome, script)
        if cause is trouble:  # any other failure is one that we brought about
            notes.append(trouble.as_note())
        script.set_aside(statement)


def _makes(call: Call, code: str) -> bool:
    patterns = [_MAKES_SOLUTION, _MAKES_METHOD] if call.in_class else [_MAKES_SOLUTION]
    return any(re.search(pattern.format(name=call.name), code) for pattern in patterns)


def _names_in(code: str) -> set[str]:
    return set(re.findall(r"[\w$]+", code))


def _not_callable(outcome: Outcome, call: Call) -> Note:
    """A harness sends the parameters of a solution that cannot take the judge's arguments."""
    if outcome.text:
        parameters = quote(outcome.text, limit=LONGEST_ERROR)
        return finding(words.WRONG_PARAMETERS(parameters=parameters, call=str(call)))
    return finding(running.NO_FUNCTION(call=str(call)))


def _does_not_load(outcome: Outcome, script: Script) -> BuildError:
    """Write the error as a compiler would: the place, the cause, and the line itself."""
    error = outcome.text or outcome.ending
    if outcome.line:
        code = script.original.split("\n")[outcome.line - 1 : outcome.line]
        error = "\n".join([f"{script.path.name}:{outcome.line}: {error}", *code])
    return from_compiler(error, SCRIPT_HINTS)
