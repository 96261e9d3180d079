"""The value that marks a puddle or an empty cell is added in, or returned."""

from collections.abc import Iterator

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.mistake import Detection, Mistake, detected_if
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.checking.mistakes.rewrites.memos import start_the_sum_at_0
from puddlepath.checking.outcome import Cause
from puddlepath.messages import Message
from puddlepath.problems import Case, Problem
from puddlepath.problems.generators import both_ways, home_walled
from puddlepath.problems.problem import Parameter
from puddlepath.syntax.code import (
    ParsedCode,
    Place,
    place_of,
)
from puddlepath.syntax.edits import (
    Edits,
    blaming,
    guard_by_line,
    offset_of,
    rewrite,
    together,
    wrap,
)
from puddlepath.syntax.puddles import marks
from puddlepath.syntax.tree import BRANCHES, Kind, Node

TITLE = Message(en="a marker is used as a count", ko="표시용 값이 경로 수에 섞임")
WHY = Message(
    en="The value that marks a puddle or an empty cell (such as -1, 2, 1e9 or 'x') is added in or returned as if it were a number of routes.",
    ko="물웅덩이나 빈 칸을 표시하는 값(-1, 2, 1e9, 'x' 등)이 경로 수처럼 더해지거나 그대로 반환됩니다.",
)
HINT = Message(
    en="How many routes come out of a puddle, or reach a cell that is cut off? Check each place that reads a neighbour, and the return.",
    ko="물웅덩이에서 나오는 경로와 막힌 칸에 닿는 경로는 몇 개일까요? 이웃 칸을 읽는 곳과 return을 모두 확인하세요.",
)
REASON = Message(
    en="No route comes out of a puddle, so it must count as 0, and not as its marker.",
    ko="물웅덩이에서 나오는 경로는 없으므로, 표시용 값이 아니라 0으로 세야 합니다.",
)
REASON_SPARED = Message(
    en="A count that is added to a puddle's marker destroys it, and the puddle is then missed.",
    ko="물웅덩이의 표시용 값에 경로 수를 더하면 표시가 사라져서 그 물웅덩이를 놓칩니다.",
)
HINT_RESET = Message(
    en="What does the cell hold just before the first count is added to it?",
    ko="첫 번째 경로 수를 더하기 직전에 그 칸에는 어떤 값이 들어 있나요?",
)
REASON_RESET = Message(
    en='The sum must start from 0, and not from the mark for "not computed".',
    ko="합은 '아직 계산 안 함'을 뜻하는 값이 아니라 0에서 시작해야 합니다.",
)

INT_MAX = 2**31 - 1


def detect(evidence: Evidence) -> Detection | None:
    if evidence.failed not in evidence.small or not evidence.all_right(evidence.small_dry):
        return None
    outcome = evidence.outcome
    if outcome.cause is Cause.BAD_OPERAND:
        return Detection()
    if not outcome.returned or outcome.cause is Cause.NO_RETURN:
        return None
    if outcome.number is None:  # text such as 'x' or '1x', or the NaN that arithmetic makes of it
        return detected_if(outcome.cause is not Cause.NOTHING)
    return detected_if(_marker_is_added(evidence) or _marker_fills_cut_off_cells(evidence))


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


def _marker_tests(code: ParsedCode) -> Iterator[tuple[Node, Place, Node]]:
    """Yield each test such as `table[i][j] == -1` of a table of counts, with its two sides."""
    tables = {place.table for place in code.computed}
    for test in code.operations("==", "!=", "<"):
        place, marker = place_of(test.left), test.right
        is_marker = marker.kind in (Kind.NUMBER, Kind.LITERAL, Kind.NAME, Kind.MEMBER)
        is_a_count = marker.number == 0 and test.operator != "<"
        is_written = sum(node.text == marker.text for node in code.find(marker.kind)) > 1
        is_marker = is_marker and (is_written or marker.kind is Kind.NUMBER)  # not `undefined`
        if place and place.table in tables and is_marker and not is_a_count:
            yield test, place, marker


def _markers(code: ParsedCode) -> dict[str, Node]:
    """Return each table's marker: what it is tested for, or else what a puddle is given."""
    given = {place.table: mark for place, mark in marks(code) if mark.number != 0}
    return given | {place.table: marker for _, place, marker in _marker_tests(code)}


def _clear_the_marker(code: ParsedCode) -> Iterator[Edits]:
    """Write 0 over the marker as the loop passes it."""
    for test, place, _ in _marker_tests(code):
        for branch in test.above(Kind.IF)[:1]:
            clearing, last = (
                code.dialect.statement(f"{place.node.text} = 0"),
                branch.then.statements[-1:],
            )
            if not branch.test.holds(test) or any(map(offset_of, place.indexes)):
                continue
            if test.operator != "!=" and last and last[0].kind is Kind.CONTINUE:
                yield code.dialect.before(last[0], clearing) + blaming(test, last[0])
            elif test.operator != "!=" and last and last[0].text == code.dialect.nothing:
                yield rewrite(last[0], clearing) + blaming(test, last[0])
            elif test.operator == "!=" and branch.otherwise is None:
                yield code.dialect.with_else(branch, clearing) + blaming(test)


def _give_0_in_its_place(code: ParsedCode) -> Iterator[Edits]:
    """Where a cell that is no puddle is given the marker, since no route reaches it."""
    markers, marking = _markers(code), [place.node for place, _ in marks(code)]
    given = [
        arm
        for place, value in code.cell_assignments
        for arm in value.arms
        if place.table in markers and place.node not in marking
        if arm.meaning == markers[place.table].meaning
    ]
    yield together(rewrite(marker, "0") for marker in given)


def _read_the_marker_as_0(code: ParsedCode) -> Iterator[Edits]:
    """Guard the neighbours that a line reads: in one line, or in all."""
    markers = _markers(code)
    forms: dict[Node, str] = {}
    for place in code.neighbours:
        if not _is_tested(place) and (marker := markers.get(place.table)):
            test = f"{place.node.text} {code.dialect.equal} {marker.text}"
            form = code.dialect.choice.format(test=test, yes="0", no="{}")
            if (marker.number or 0) < 0 and code.dialect.at_least_zero:
                form = code.dialect.at_least_zero
            forms[place.node] = form
    yield from guard_by_line(forms)


def _is_tested(place: Place) -> bool:
    """Tell whether a test lets no marker through. After `a == -1 || b == -1`, either may be one."""
    for branch in place.node.above(*BRANCHES):
        is_unsure = branch.test.operator == "||" and branch.then.holds(place.node)
        if branch.test.mentions(place.node) and not is_unsure:
            return True
    return False


def _spare_the_marker(code: ParsedCode) -> Iterator[Edits]:
    """Where a cell gives its count to its neighbours, give none to a marked one."""
    markers = _markers(code)
    guards = []
    for place in code.computed:
        is_given_to = any(map(offset_of, place.indexes)) and place.node.parent in code.sums
        if is_given_to and not _is_tested(place) and (marker := markers.get(place.table)):
            test = f"{place.node.text} {code.dialect.unequal} {marker.text}"
            guards.append(
                wrap(place.node.statement, code.dialect.when.format(test=test, then=""), "")
            )
    yield from guards
    yield together(guards)


MARKER_LEAK = Mistake(
    id="marker-leak",
    detect=detect,
    remedies=[
        Remedy(propose=_give_0_in_its_place, cures=Symptom.PUDDLES, reason=REASON, proves=True),
        Remedy(propose=_clear_the_marker, cures=Symptom.PUDDLES, reason=REASON, proves=True),
        Remedy(propose=_read_the_marker_as_0, cures=Symptom.PUDDLES, reason=REASON, proves=True),
        Remedy(propose=_spare_the_marker, cures=Symptom.PUDDLES, reason=REASON_SPARED, proves=True),
        Remedy(
            propose=start_the_sum_at_0,
            cures=Symptom.NO_PUDDLES,
            reason=REASON_RESET,
            hint=HINT_RESET,
            proves=True,
        ),
    ],
    exposed_by=[*both_ways([Case(1, 4, ((1, 2),))]), home_walled(2, 2)],
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=Problem.has_table_and_puddles,
)
