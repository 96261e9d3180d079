"""Do what Run All does to a notebook, and go on past each statement that fails.

Nobody submits a whole notebook, so a plot or a stress test in it is no fault of the solution.
"""

from dataclasses import replace
from importlib.util import find_spec
from typing import NamedTuple

from puddlepath.checking.notes import Note, advice
from puddlepath.checking.outcome import Cause, Ending
from puddlepath.checking.requests import Manner, Request
from puddlepath.checking.top_level import LONGEST_ERROR, FailedStatement
from puddlepath.errors import InputError
from puddlepath.hosts.host import Host
from puddlepath.languages.build_errors import BuildError
from puddlepath.messages import quote
from puddlepath.messages import sources as words
from puddlepath.running.loading import MOST_SET_ASIDE, TooMuchFailsError, failed_statement
from puddlepath.running.runner import Runner
from puddlepath.submission.code import Code
from puddlepath.submission.submission import Submission


class Ran(NamedTuple):
    """A notebook's code without the statements that fail, and those statements."""

    code: Code
    set_aside: list[FailedStatement]


def after_run_all(submission: Submission, host: Host) -> Ran:
    """Blank each failing statement of a notebook. Any other code stays as it is."""
    code, problem = submission.code, submission.settings.problem
    if not code.cells:
        return Ran(code, [])
    # A library that is not installed ends a check with no verdict, unless the judge lacks it too.
    installed = tuple(filter(find_spec, problem.judge.libraries))
    problem = replace(problem, judge=replace(problem.judge, libraries=installed))
    with Runner(host, code.language, code.text, problem, submission.settings.time_limit) as runner:
        try:
            loaded = runner.prepare()
        except TooMuchFailsError:
            raise InputError(words.TOO_MUCH_FAILS()) from None
        except BuildError:
            return Ran(code, [])  # the check will say why
        imports = [] if problem.call else _failing_imports(runner)
    set_aside = loaded.set_aside + imports
    notes = (*code.notes, *map(_note_on, loaded.failed + imports))
    return Ran(replace(code, text=_without(set_aside, code.text), notes=notes), set_aside)


def _failing_imports(runner: Runner) -> list[FailedStatement]:
    """A program has no top level apart from its work, so any other error is the solution's."""
    case, lines = runner.problem.suite.small[0], runner.source.split("\n")
    found: list[FailedStatement] = []
    while len(found) < MOST_SET_ASIDE:
        request = Request([case], Manner.ALONE, source=_without(found, runner.source))
        outcome = runner.answer(request).results.get(case)
        if outcome is None or not outcome.text.startswith("ModuleNotFoundError"):
            break
        found.append(failed_statement(runner.parse(lines[outcome.line - 1]), outcome.line, outcome))
    return found


def _without(statements: list[FailedStatement], source: str) -> str:
    gone = {line for statement in statements for line in statement.lines}
    lines = enumerate(source.split("\n"), start=1)
    return "\n".join("" if number in gone else line for number, line in lines)


def _note_on(statement: FailedStatement) -> Note:
    outcome = statement.outcome
    if outcome.ending not in (Ending.ERROR, Ending.DIED) or outcome.cause is Cause.REFUSED:
        return statement.as_note(function_is_right=True)
    error = quote(outcome.text, limit=LONGEST_ERROR)
    return advice(words.FAILS_IN_A_NOTEBOOK(line=statement.line, error=error), statement.line)
