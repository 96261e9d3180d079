"""The value that marks a puddle or an empty cell is added in, or returned."""

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.mistake import Finding, Mistake, found_if
from puddlepath.checking.outcome import Cause
from puddlepath.checking.where.suspects.cells import writer_of_the_wrong_cell
from puddlepath.messages import Message
from puddlepath.problems import Case, Problem
from puddlepath.problems.generators import both_ways, home_walled
from puddlepath.problems.problem import Parameter

TITLE = Message(en="a marker is used as a count", ko="표시용 값이 경로 수에 섞임")
WHY = Message(
    en="The value that marks a puddle or an empty cell (such as -1, 2, 1e9 or 'x') is added in or returned as if it were a number of routes.",
    ko="물웅덩이나 빈 칸을 표시하는 값(-1, 2, 1e9, 'x' 등)이 경로 수처럼 더해지거나 그대로 반환됩니다.",
)
HINT = Message(
    en="How many routes come out of a puddle, or reach a cell that is cut off? Check each place that reads a neighbour, and the return.",
    ko="물웅덩이에서 나오는 경로와 막힌 칸에 닿는 경로는 몇 개일까요? 이웃 칸을 읽는 곳과 return을 모두 확인하세요.",
)

INT_MAX = 2**31 - 1


def detect(evidence: Evidence) -> Finding | None:
    if evidence.failed not in evidence.small or not evidence.all_right(evidence.small_dry):
        return None
    outcome = evidence.outcome
    if outcome.cause is Cause.BAD_OPERAND:
        return Finding()
    if not outcome.returned or outcome.cause is Cause.NO_RETURN:
        return None
    if outcome.number is None:  # text such as 'x' or '1x', or the NaN that arithmetic makes of it
        return found_if(outcome.text.lower() not in ("null", "false"))
    return found_if(_marker_is_added(evidence) or _marker_fills_cut_off_cells(evidence))


def _marker_is_added(evidence: Evidence) -> bool:
    """Tell whether the cells right of a puddle or below it take one fixed value from it."""
    takes_from_left = _excess(evidence, Case(2, 2, ((1, 2),)))
    takes_from_above = _excess(evidence, Case(2, 2, ((2, 1),)))
    markers = {takes_from_left, takes_from_above} - {0}  # one side may test for it
    if len(markers) != 1:
        return False
    if markers == {1} and not evidence.problem.passes(Parameter.MATRIX):
        return False  # an extra 1 has too many other causes, unless it is the judge's own mark

    def model(case: Case) -> int | None:
        if len(case.puddles) != 1:
            return None
        x, y = case.puddles[0]
        result = case.exact
        result += takes_from_left * _onward_routes(case, x + 1, y)
        result += takes_from_above * _onward_routes(case, x, y + 1)
        return result if abs(result) <= INT_MAX else None

    # A border that is filled apart may stop at a puddle, so the inside alone can show it too.
    inside = evidence.on(lambda case: case in evidence.small and _is_inside(case))
    return evidence.reproduced_by(model, evidence.small) or evidence.reproduced_by(model, inside)


def _excess(evidence: Evidence, case: Case) -> int:
    got = evidence.results.get(case)
    return 0 if got is None or got.number is None else got.number - case.exact


def _onward_routes(case: Case, x: int, y: int) -> int:
    return Case(case.m - x + 1, case.n - y + 1).exact if x <= case.m and y <= case.n else 0


def _is_inside(case: Case) -> bool:
    return all(x > 1 and y > 1 for x, y in case.puddles)


def _marker_fills_cut_off_cells(evidence: Evidence) -> bool:
    """Tell whether a result that no count could be comes only from cells that no route reaches."""
    failed, got = evidence.failed, evidence.outcome.number
    assert got is not None
    is_possible = 0 <= got <= Case(failed.m, failed.n).exact
    if is_possible and failed != home_walled(2, 2):
        return False
    wrong = evidence.wrong(evidence.small)
    from_home = all(map(_has_cut_off_cell, wrong))
    from_school = all(_has_cut_off_cell(case.turned()) for case in wrong)
    # `return -1` where no route exists is a misread statement, and marks nothing. Still, a
    # table that starts as -1 gives the very same results, so both get this name.
    return got != 1 and (from_home or from_school)


def _has_cut_off_cell(case: Case) -> bool:
    zeros = sum(row.count(0) for row in case.table())
    return zeros > len(case.puddles)


MARKER_LEAK = Mistake(
    id="marker-leak",
    detect=detect,
    suspect=writer_of_the_wrong_cell,
    exposed_by=[*both_ways([Case(1, 4, ((1, 2),))]), home_walled(2, 2)],
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=Problem.has_table_and_puddles,
)
