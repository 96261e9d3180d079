"""Python's index -1 wraps round to the far end of a list."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from puddlepath.checking.evidence import Evidence, Model
from puddlepath.checking.mistakes.examples import SHORTEST
from puddlepath.checking.mistakes.mistake import Detection, Mistake, detected_if
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.checking.mistakes.rewrites.edges import guard_the_first_row
from puddlepath.messages import Message
from puddlepath.messages.fixing import EDGE_REASON
from puddlepath.problems import Case, Problem
from puddlepath.syntax.code import (
    ParsedCode,
)
from puddlepath.syntax.edits import (
    Edits,
)

TITLE = Message(en="index -1 wraps round", ko="음수 인덱스 -1이 반대쪽 끝을 가리킴")
WHY = Message(
    en="In Python, index -1 is no error: it is the last item. Your answers are those of a table that reads that item as the neighbour before the first row or column. On a single row or column, it is the cell itself.",
    ko="Python에서 인덱스 -1은 오류가 아니라 마지막 원소입니다. 내 결과는 첫 행이나 첫 열의 바깥 이웃으로 그 원소를 읽었을 때와 같습니다. 한 줄짜리 격자에서는 그것이 자기 자신입니다.",
)
HINT = Message(
    en="What is i - 1 when i is 0? Add a neighbour only if it is on the grid, or give the table a row and a column of padding.",
    ko="i가 0일 때 i - 1은 얼마인가요? 이웃이 격자 안에 있을 때만 더하거나, 표에 패딩 행과 열을 두세요.",
)


def detect(evidence: Evidence) -> Detection | None:
    if not evidence.solution.traits.negative_indexes:
        return None
    models: list[Model] = [_one_row, lambda case: _one_row(case.transposed())]
    for rows, columns in (True, True), (True, False), (False, True):
        models += [partial(_table, rows, columns, adds_twice=twice) for twice in (False, True)]
    return detected_if(any(evidence.explained_by(model, evidence.small_dry) for model in models))


def _table(rows_wrap: bool, columns_wrap: bool, case: Case, adds_twice: bool) -> int:
    """Add each cell's neighbours to it, home's too: in one statement, or in two."""
    ways = [[0] * case.m for _ in range(case.n)]
    ways[0][0] = 1
    for y, x in product(range(case.n), range(case.m)):
        above = ways[y - 1][x] if y > 0 or rows_wrap else 0
        if adds_twice:
            ways[y][x], above = ways[y][x] + above, 0
        left = ways[y][x - 1] if x > 0 or columns_wrap else 0
        ways[y][x] += above + left
    return ways[-1][-1]


def _one_row(case: Case) -> int:
    row = [1] + [0] * (case.m - 1)
    for _, x in product(range(case.n), range(case.m)):
        row[x] += row[x - 1]
    return row[-1]


def _stop_the_wrapping(code: ParsedCode) -> Iterator[Edits]:
    yield from guard_the_first_row(code) if code.traits.negative_indexes else []


NEGATIVE_INDEX = Mistake(
    id="negative-index",
    detect=detect,
    remedies=[
        Remedy(propose=_stop_the_wrapping, cures=Symptom.SMALL, reason=EDGE_REASON, proves=True)
    ],
    exposed_by=[Case(1, 1), SHORTEST, Case(100, 2)],
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=Problem.has_table,
)
