"""A solution's own run on any grid, right or wrong."""

from dataclasses import dataclass, replace

from puddlepath.checking.outcome import Outcome
from puddlepath.checking.requests import Asks, Manner, Request
from puddlepath.checking.solution import Solution
from puddlepath.checking.table import telling
from puddlepath.checking.table.inside import plain_grid, read_table, record
from puddlepath.checking.table.showing import with_table
from puddlepath.checking.table.sightings import unreduced_count
from puddlepath.checking.table.where import Where
from puddlepath.messages import Text, quote
from puddlepath.messages import own_run as words
from puddlepath.problems import Case, Problem


@dataclass(frozen=True, kw_only=True)
class OwnRun:
    """`about` says what the table in `where` is, or else why it has none."""

    file: str
    language: str
    problem: Problem
    case: Case
    outcome: Outcome
    where: Where
    about: list[Text]

    @property
    def is_right(self) -> bool:
        """Whether it gave the right answer."""
        return self.outcome.number == self.problem.answer(self.case)

    def result(self) -> list[Text]:
        """Say how it ended, beside the right answer."""
        outcome, expected = self.outcome, self.problem.answer(self.case)
        if self.is_right:
            return [words.RIGHT(got=expected)]
        if outcome.returned:
            said = words.WRONG(got=telling.shown(outcome.text), expected=expected)
        elif outcome.exhausted:
            said = words.UNFINISHED(expected=expected)
        else:
            said = words.CRASHED(error=quote(outcome.text), expected=expected)
        return [said] if self.problem.is_legal(self.case) else [said, words.NOT_LEGAL()]


def watch(solution: Solution, problem: Problem, case: Case) -> Asks[OwnRun]:
    """Run a case as it is, and then with the recorder."""
    outcome = (yield Request([case], Manner.ALONE)).results[case]
    where, about = yield from _table(problem, case, outcome)
    shown = replace(where or Where(line=None, cell=None, table=None), source=solution.source)
    return OwnRun(
        file=solution.file,
        language=solution.language,
        problem=problem,
        case=case,
        outcome=outcome,
        where=shown,
        about=about,
    )


def _table(problem: Problem, case: Case, outcome: Outcome) -> Asks[tuple[Where | None, list[Text]]]:
    if outcome.exhausted:
        return None, [words.NOT_FINISHED()]
    run = yield from record(case, nested_empty=False)
    plain = yield from record(plain_grid(problem), nested_empty=False)
    if run and not run.recording.complete:
        return None, [words.TOO_MANY_STEPS()]
    if run is None or plain is None or not run.outcome.agrees_with(outcome):
        return None, [words.NOT_RECORDED()]
    table = read_table(run, plain, problem)
    if table is None or not table.entries:
        return None, [words.NO_CELL() if table else words.NO_TABLE()]
    variable = table.layout.variable
    which = words.FUNCTION if variable.is_function else words.ARRAY
    about = [which(name=telling.shown(variable.name))]
    about += [words.TO_SCHOOL()] if table.layout.from_school else []
    unreduced = None if table.faults else next(unreduced_count(table), None)
    return with_table(table, plain, unreduced), about
