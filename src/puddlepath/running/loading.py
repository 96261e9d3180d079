"""Run a function's top-level code once, before any case, and set aside what is in the way.

The function is then checked without it, so that a learner hears of both at once.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from puddlepath.checking.notes import Note, observation
from puddlepath.checking.outcome import Ending, Outcome
from puddlepath.checking.top_level import ANY_NAME, LONGEST_ERROR, FailedStatement
from puddlepath.hosts.host import Artifact
from puddlepath.hosts.protocol import Span
from puddlepath.languages.build_errors import SCRIPT_HINTS, BuildError, from_compiler
from puddlepath.languages.program import Staged
from puddlepath.languages.tokens import line_at
from puddlepath.messages import quote, running
from puddlepath.messages import scripts as words
from puddlepath.problems.problem import Call
from puddlepath.running.process import Execution
from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.tree import Kind

MOST_SET_ASIDE = 60
MOST_ENDLESS = 4  # each costs the whole time limit


class Loaded(NamedTuple):
    """A solution that can be called."""

    artifact: Artifact
    as_submitted: Artifact  # with nothing set aside
    failed: list[FailedStatement]
    set_aside: list[FailedStatement]  # those, and the statements that failed for want of them


class TooMuchFailsError(BuildError):
    """More statements would have to be set aside than we have the patience for."""


def load(
    staged: Staged,
    build: Callable[[Staged], Artifact],
    run: Callable[[Artifact], Execution],
    parse: Callable[[str], ParsedCode | None],
) -> Loaded:
    """Build a solution that can be called, or raise a BuildError."""
    call, script = staged.problem.function, staged
    artifact = as_submitted = build(staged)
    failed: list[FailedStatement] = []
    first_causes: dict[FailedStatement, FailedStatement] = {}  # of each one that was set aside
    while True:
        loaded = run(artifact)
        outcome, span = loaded.outcomes[0], loaded.statement
        if outcome.ending is Ending.MISSING:
            notes = (each.as_note(function_is_right=False) for each in failed)
            raise BuildError(_not_callable(outcome, call), *staged.notes, *notes)
        if outcome.returned or not staged.empty_statement:  # compiled code fails on its first case
            return Loaded(artifact, as_submitted, failed, list(first_causes))
        if span is None:
            raise _does_not_load(outcome, staged)
        endless = sum(each.outcome.exhausted for each in first_causes)
        if endless >= MOST_ENDLESS or len(first_causes) >= MOST_SET_ASIDE:
            error = _does_not_load(outcome, staged)
            raise TooMuchFailsError(*error.notes, output=error.output)

        text = staged.restore_names(script.source[span.start : span.end])
        statement = failed_statement(parse(text), line_at(script.source, span.start), outcome)
        known = (first for earlier, first in first_causes.items() if earlier.explains(statement))
        cause = first_causes[statement] = next(known, statement)
        if call.name in statement.sets:
            if cause.outcome.ending is not Ending.ERROR:
                needs_it = words.NEEDS_LINE(name=call.name, call=str(call), line=cause.line)
                raise BuildError(observation(needs_it))
            raise _does_not_load(cause.outcome, staged)
        if cause is statement:  # any other failure is one that we brought about
            failed.append(statement)
        script = _set_aside(script, span)
        artifact = build(script)


def failed_statement(code: ParsedCode | None, line: int, outcome: Outcome) -> FailedStatement:
    """Describe a statement that starts on a line, from its own tree."""
    if code is None:
        return FailedStatement(range(line, line + 1), outcome)
    root = code.root
    outside = [node for node in root.walk() if not node.above(Kind.FUNCTION)]
    targets = [node.target for node in outside if node.kind is Kind.ASSIGNMENT]
    targets += [node.variable for node in outside if node.kind is Kind.EACH]
    targets += [node.callee for node in outside if node.called in code.dialect.adds]
    targets += [node for node in outside if node.kind is Kind.DEFINITION]
    sets = {
        word
        for node in targets
        for word in re.findall(rf"[\w$]+|\{ANY_NAME}", node.title or node.text)
    }
    sets |= {node.title for node in outside if node.kind is Kind.FUNCTION}
    lines = range(line, line + root.source.count("\n") + 1)
    return FailedStatement(lines, outcome, frozenset(root.names()), frozenset(sets))


def _set_aside(script: Staged, span: Span) -> Staged:
    """Blank a top-level statement, keeping every line's number."""
    assert script.empty_statement
    source = script.source
    nothing = script.empty_statement.format("\n" * source.count("\n", span.start, span.end))
    return replace(script, source=source[: span.start] + nothing + source[span.end :])


def _not_callable(outcome: Outcome, call: Call) -> Note:
    """A harness sends the parameters of a solution that cannot take the judge's arguments."""
    if outcome.text:
        parameters = quote(outcome.text, limit=LONGEST_ERROR)
        return observation(words.WRONG_PARAMETERS(parameters=parameters, call=str(call)))
    return observation(running.NO_FUNCTION(call=str(call)))


def _does_not_load(outcome: Outcome, staged: Staged) -> BuildError:
    """Write the error as a compiler would: the place, the cause, and the line itself."""
    error = outcome.text or outcome.ending
    if outcome.line:
        code = staged.source.split("\n")[outcome.line - 1 : outcome.line]
        error = "\n".join([f"{staged.file}:{outcome.line}: {error}", *code])
    return from_compiler(staged.restore_names(error), SCRIPT_HINTS)
