"""An index is past the table's edge."""

from collections.abc import Iterator

from puddlepath.checking import clues
from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes import table_too_large
from puddlepath.checking.mistakes.mistake import Detection, Mistake
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.checking.mistakes.rewrites.edges import guard_the_first_row
from puddlepath.checking.outcome import Cause
from puddlepath.messages import Message, Text
from puddlepath.messages.fixing import EDGE_REASON
from puddlepath.problems import Case, Problem
from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.edits import Edits, shift, together

TITLE = Message(en="an index is out of range", ko="배열 인덱스 범위 초과")
WHY = Message(
    en="The solution reads or writes a place that its array does not have.",
    ko="배열에 없는 칸을 읽거나 씁니다.",
)
HINT = Message(
    en="Compare each array's size with the largest index that you use on it. An array of size k ends at index k - 1.",
    ko="배열의 크기를 그 배열에 쓰는 가장 큰 인덱스와 비교하세요. 크기가 k인 배열의 마지막 인덱스는 k - 1입니다.",
)
HINT_BELOW_ZERO = Message(
    en="An index here is below 0. The first row has no row above it, and the first column has none to its left.",
    ko="인덱스가 0보다 작습니다. 첫 행에는 윗행이 없고, 첫 열에는 왼쪽 열이 없습니다.",
)
HINT_EITHER_END = Message(
    en="An array of size k has the indexes 0 to k - 1. Work out the smallest and the largest index that you use on each.",
    ko="크기가 k인 배열의 인덱스는 0부터 k - 1까지입니다. 배열마다 내가 쓰는 가장 작은 인덱스와 가장 큰 인덱스를 구해 보세요.",
)
WHY_LONGEST = Message(
    en="The solution is right on the grids with a side of {shorter} that were tried, and fails with a side of {side}. A table of size {side} ends at index {shorter}.",
    ko="한 변이 {shorter}인 격자는 맞혔는데 {side}이 되면 실패합니다. 크기가 {side}인 표의 마지막 인덱스는 {shorter}입니다.",
)
REASON = Message(
    en="An array of size k ends at index k - 1, and your code uses a larger one.",
    ko="크기가 k인 배열의 마지막 인덱스는 k - 1인데, 그보다 큰 인덱스를 쓰고 있었습니다.",
)


def detect(evidence: Evidence) -> Detection | None:
    failed, side = evidence.failed, evidence.problem.limits.max_side
    if _only_the_longest_side_fails(evidence):
        return Detection(why=WHY_LONGEST(side=side, shorter=side - 1))
    if evidence.outcome.cause is not Cause.BAD_INDEX or clues.needs_a_puddle(evidence):
        return None
    if _outgrew_any_table(evidence):
        return Detection(facts=[table_too_large.WHY()], hint=table_too_large.HINT())
    # Beside wrong answers, a bad index may only be the sign of another mistake.
    alike = evidence.small if failed.puddles else evidence.small_dry
    if any(got.returned for got in evidence.wrong(alike).values()):
        return None
    return Detection(facts=clues.right_kinds(evidence), hint=_hint_for_the_index(evidence))


def _hint_for_the_index(evidence: Evidence) -> Text:
    """Speak of one end of the array only if the runtime, or else the recorder, saw the index."""
    if evidence.solution.traits.negative_indexes:
        return HINT()
    if evidence.outcome.index is not None:
        return HINT_BELOW_ZERO() if evidence.outcome.index < 0 else HINT()
    access = evidence.recording.unfinished if evidence.recording else None
    if access is None:
        return HINT_EITHER_END()
    return HINT_BELOW_ZERO() if any(index < 0 for index in access.indexes) else HINT()


def _outgrew_any_table(evidence: Evidence) -> bool:
    """Tell whether the array is a table of cells, in a problem where a larger one is no cure."""
    if evidence.problem.has_table() or not evidence.all_right(evidence.small):
        return False
    code = evidence.solution.code
    places = [p for p in code.places if p.node.line == evidence.outcome.line] if code else []
    # dp[i][j], and not wall[i][0]
    has_a_table = any(len(p.indexes) == 2 and all(i.names() for i in p.indexes) for p in places)
    return has_a_table and len(evidence.failed.puddles) == 1


def _only_the_longest_side_fails(evidence: Evidence) -> bool:
    failed, side = evidence.failed, evidence.problem.limits.max_side
    if max(failed.m, failed.n) < side or min(failed.m, failed.n) > 2:
        return False
    if failed.puddles and evidence.outcome.returned:
        return False  # the fault is then in how puddles are kept, and may be of another kind
    if not any(max(case.m, case.n) == side - 1 for case in evidence.small):
        return False
    return evidence.all_right(evidence.on(lambda c: c in evidence.small and max(c.m, c.n) < side))


def _longest(problem: Problem) -> list[Case]:
    side = problem.limits.max_side
    return [problem.limits.nearest(case) for case in (Case(1, side), Case(side, 2))]


def _enlarge(code: ParsedCode) -> Iterator[Edits]:
    """Make one array larger, or all of them, or one side of one."""
    every = [size for sizes in code.sizes.values() for size in sizes]
    for step in 1, 2:
        for sizes in *code.sizes.values(), every:
            yield together(shift(size, step) for size in sizes)
    yield from (shift(size, 1) for size in every)


def _stay_above_0(code: ParsedCode) -> Iterator[Edits]:
    yield from [] if code.traits.negative_indexes else guard_the_first_row(code)


OUT_OF_BOUNDS = Mistake(
    id="out-of-bounds",
    detect=detect,
    remedies=[
        Remedy(propose=_enlarge, cures=Symptom.WRONG, reason=REASON, proves=True),
        Remedy(
            propose=_stay_above_0,
            cures=Symptom.NO_PUDDLES,
            reason=EDGE_REASON,
            hint=HINT_BELOW_ZERO,
            proves=True,
        ),
    ],
    exposed_by=_longest,
    needs_counts=False,
    title=TITLE,
    why=WHY,
    hint=HINT,
)
