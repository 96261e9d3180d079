"""Run a function's top-level code once, before any case, and set aside what is in the way.

The function is then checked without it, so that a learner hears of both at once.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from puddlepath.checking.notes import Note, Role, advice, finding, note
from puddlepath.checking.outcome import Cause, Ending, Outcome
from puddlepath.hosts.host import Artifact
from puddlepath.hosts.protocol import Span
from puddlepath.languages.build_errors import SCRIPT_HINTS, BuildError, from_compiler
from puddlepath.languages.program import Staged
from puddlepath.languages.tokens import code_only, line_at
from puddlepath.messages import quote, running
from puddlepath.messages import scripts as words
from puddlepath.problems.problem import Call
from puddlepath.running.process import Run

MOST_SET_ASIDE = 60
MOST_ENDLESS = 4  # each costs the whole time limit
LONGEST_ERROR = 90  # characters that a note quotes

_MAKES_SOLUTION = r"""(?mx) ^def \s+ {name}\b | ^((const|let|var) \s+)? {name} \s* =[^=]
    | ^(from \s.*)? import\b .* \b{name}\b"""
_MAKES_METHOD = r"(?ms)^class\s.*\bdef\s+{name}\b"
_MISSING_NAME = re.compile(r"([\w$]+)'? is not defined")
_WRITTEN_NAME = re.compile(r"([\w$]+)(?:\[.*\])*\s*(?:\+?=[^=]|\.(?:append|extend|push|add)\()")


@dataclass(frozen=True)
class Trouble:
    """A top-level statement that did not run to its end."""

    code: str
    line: int
    outcome: Outcome

    def explains(self, later: "Trouble") -> bool:
        """Tell whether a later statement failed only for want of this one."""
        if later.outcome.ending is not Ending.ERROR or later.outcome.text == self.outcome.text:
            return False
        if _MISSING_NAME.search(later.outcome.text):
            return self.is_missed_in(later.outcome.text)
        return not _names_in(later.code).isdisjoint(_WRITTEN_NAME.findall(self.code))

    def is_missed_in(self, error: str) -> bool:
        """Tell whether an error is for want of a name that this statement may define."""
        missing = _MISSING_NAME.search(error)
        return bool(missing and (missing[1] in _names_in(self.code) or "import *" in self.code))

    @property
    def lines(self) -> range:
        """The numbers of its lines."""
        return range(self.line, self.line + self.code.count("\n") + 1)

    def as_note(self, *, function_is_right: bool) -> Note:
        """Blame the statement, unless it only called a function that fails anyway."""
        line, outcome = self.line, self.outcome
        if outcome.exhausted:
            return advice(words.ASIDE_ENDS(line=line), line)
        if outcome.ending is Ending.INPUT:
            return advice(words.ASIDE_INPUT(line=line), line)
        if outcome.cause is Cause.REFUSED:
            return advice(words.ASIDE_REFUSED(line=line), line)
        error = quote(outcome.text, limit=LONGEST_ERROR)
        is_elsewhere = outcome.line and outcome.line not in self.lines
        if is_elsewhere and not function_is_right:
            inside = words.THROWS_INSIDE(line=outcome.line, error=error)
            return note(Role.THROWS, inside, outcome.line)
        return note(Role.THROWS, words.ASIDE_THROWS(line=line, error=error), line)


class Loaded(NamedTuple):
    """A solution that can be called."""

    artifact: Artifact
    as_submitted: Artifact  # with nothing set aside
    troubles: list[Trouble]
    set_aside: list[Trouble]  # those, and the statements that failed for want of them


class TooMuchFailsError(BuildError):
    """More statements would have to be set aside than we have the patience for."""


def load(
    staged: Staged,
    language: str,
    build: Callable[[Staged], Artifact],
    run: Callable[[Artifact], Run],
) -> Loaded:
    """Build a solution that can be called, or raise a BuildError."""
    call, script = staged.problem.function, staged
    artifact = as_submitted = build(staged)
    troubles: list[Trouble] = []
    first_causes: dict[Trouble, Trouble] = {}  # of each statement that was set aside
    while True:
        loaded = run(artifact)
        outcome, span = loaded.outcomes[0], loaded.statement
        if outcome.ending is Ending.MISSING:
            notes = (trouble.as_note(function_is_right=False) for trouble in troubles)
            raise BuildError(_not_callable(outcome, call), *staged.notes, *notes)
        if outcome.returned or not staged.empty_statement:  # compiled code fails on its first case
            return Loaded(artifact, as_submitted, troubles, list(first_causes))
        endless = sum(trouble.outcome.exhausted for trouble in first_causes)
        if span is None:
            raise _does_not_load(outcome, staged)
        if endless >= MOST_ENDLESS or len(first_causes) >= MOST_SET_ASIDE:
            error = _does_not_load(outcome, staged)
            raise TooMuchFailsError(*error.notes, output=error.output)

        code = staged.restore_names(code_only(script.source, language)[span.start : span.end])
        trouble = Trouble(code, line_at(script.source, span.start), outcome)
        known = (first for earlier, first in first_causes.items() if earlier.explains(trouble))
        cause = first_causes[trouble] = next(known, trouble)
        if _makes(call, trouble.code):
            if cause.outcome.ending is not Ending.ERROR:
                needs_it = words.NEEDS_LINE(name=call.name, call=str(call), line=cause.line)
                raise BuildError(finding(needs_it))
            raise _does_not_load(cause.outcome, staged)
        if cause is trouble:  # any other failure is one that we brought about
            troubles.append(trouble)
        script = set_aside(script, span)
        artifact = build(script)


def set_aside(script: Staged, span: Span) -> Staged:
    """Blank a top-level statement, keeping every line's number."""
    assert script.empty_statement
    source = script.source
    nothing = script.empty_statement.format("\n" * source.count("\n", span.start, span.end))
    return replace(script, source=source[: span.start] + nothing + source[span.end :])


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


def _does_not_load(outcome: Outcome, staged: Staged) -> BuildError:
    """Write the error as a compiler would: the place, the cause, and the line itself."""
    error = outcome.text or outcome.ending
    if outcome.line:
        code = staged.source.split("\n")[outcome.line - 1 : outcome.line]
        error = "\n".join([f"{staged.file}:{outcome.line}: {error}", *code])
    return from_compiler(staged.restore_names(error), SCRIPT_HINTS)
