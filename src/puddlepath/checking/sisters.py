"""Find out whether a failing program solves another judge's problem."""

from puddlepath.checking.notes import Role, note
from puddlepath.checking.report import Report, case_of
from puddlepath.checking.requests import Request, Search
from puddlepath.checking.verdict import Verdict
from puddlepath.messages import judges as words
from puddlepath.problems import PROBLEMS, Case, Problem

TINY_AREA = 9  # a program that misreads its input fails on one of the very first grids
MOST_TRIES = 10


def blame_sister_problem(report: Report, problem: Problem) -> Search[Report]:
    """If it does, name that problem in place of any mistake."""
    example = report.counterexample
    if problem.call or example is None or case_of(example).area > TINY_AREA:
        return report
    if report.verdict is Verdict.SLOW:  # each try would cost the whole time limit again
        return report
    for sister in PROBLEMS:
        if sister.call:
            continue
        cases = [case for case in sister.suite.small if case.puddles and case.exact > 1]
        cases = cases[-MOST_TRIES:]
        is_written_alike = sister.write(cases[0]) == problem.write(cases[0])
        if not is_written_alike and (yield from _solves(sister, cases)):
            said = words.SISTER(
                cases=len(cases), judge=sister.judge.name, title=sister.title, id=sister.id
            )
            errors = [each for each in report.notes if each.role is Role.ERROR]
            return report.blaming(None, None, [*errors, note(Role.WHY, said)])
    return report


def _solves(sister: Problem, cases: list[Case]) -> Search[bool]:
    for batch in cases[:1], cases[1:]:  # nearly every program fails the first
        reply = yield Request(batch, problem=sister)
        if any(got.number != sister.answer(case) for case, got in reply.results.items()):
            return False
    return True
