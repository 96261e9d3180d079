"""Run a solution's top-level code once, before any case, and set aside what is in the way."""

import re

from puddlepath.checking.notes import Note, Role, advice, finding, note
from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.messages import quote, running
from puddlepath.messages import scripts as words
from puddlepath.running.build_errors import BuildError, Hints, from_compiler
from puddlepath.running.runner import Runner
from puddlepath.running.script import Script

MOST_SET_ASIDE = 60
MOST_ENDLESS = 4  # each costs the whole time limit

_SYNTAX_HINTS: Hints = {
    r"IndentationError|TabError": words.HINT_INDENT,
    r"U\+00A0|U\+201[89CD]": running.HINT_PASTED,
    r"leading zeros": words.HINT_COMMAS,
    r"never closed|end of input|unmatched": running.HINT_BRACKET,
}
_OWN_CALL = re.compile(r"^(print\(|console\.log\(|assert |\w[\w ]*= *)?solution\(", re.MULTILINE)


def load(runner: Runner) -> list[Note]:
    """Make sure that the solution can be called, and return what to change before submitting."""
    notes, script = list(runner.program.notes), runner.program.script
    endless = 0
    for _ in range(MOST_SET_ASIDE):
        statement, outcome = runner.load()
        if outcome.ending is Ending.MISSING:
            raise BuildError(finding(running.NO_FUNCTION()), *notes)
        if script is None:  # any other trouble shows again on the first case
            return notes
        if outcome.returned:
            return notes + _own_calls(script)
        if outcome.exhausted:
            endless += 1
        if statement is None or endless > MOST_ENDLESS:
            break
        notes.append(_why_set_aside(outcome, line=script.set_aside(statement)))
    assert script is not None
    raise _does_not_load(outcome, script)


def _why_set_aside(outcome: Outcome, line: int) -> Note:
    if outcome.exhausted:
        return note(Role.SET_ASIDE, words.ASIDE_ENDS(line=line), line)
    if outcome.ending is Ending.INPUT:
        return note(Role.SET_ASIDE, words.ASIDE_INPUT(line=line), line)
    error = quote(outcome.text, limit=90)
    return note(Role.THROWS, words.ASIDE_THROWS(line=line, error=error), line)


def _own_calls(script: Script) -> list[Note]:
    """Note a call of the solution at top level, which runs and may leave state behind."""
    call = _OWN_CALL.search(script.source)
    if call is None:
        return []
    line = script.source.count("\n", 0, call.start()) + 1
    return [advice(words.OWN_CALL(line=line), line)]


def _does_not_load(outcome: Outcome, script: Script) -> BuildError:
    """Write the error as a compiler would: the place, the cause, and the line itself."""
    error = outcome.text or outcome.ending
    if outcome.line:
        code = script.source.split("\n")[outcome.line - 1 : outcome.line]
        error = "\n".join([f"{script.path.name}:{outcome.line}: {error}", *code])
    return from_compiler(error, _SYNTAX_HINTS)
