"""Every row of the table is the same list."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.examples import PAST_THE_MODULUS, SHORTEST
from puddlepath.checking.mistakes.mistake import Detection, Mistake, detected_if
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.checking.notes import Note, advice
from puddlepath.grid.moves import DOWN, LEFT, RIGHT, UP, Move
from puddlepath.messages import Message
from puddlepath.messages.fixing import SHARED_ROWS
from puddlepath.problems import Case, Problem
from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.edits import Edits, lines_of

TITLE = Message(en="every row is the same list", ko="얕은 복사: 모든 행이 같은 배열")
WHY = Message(
    en="Your answers are those of a table whose rows are all one and the same array, so that a write to one row changes them all.",
    ko="내 결과는 표의 모든 행이 같은 배열 하나일 때와 같습니다. 한 행에 값을 쓰면 모든 행이 함께 바뀝니다.",
)
HINT = Message(
    en="Set one cell and print the table. Then make each row on its own.",
    ko="한 칸만 바꾸고 표를 출력해 보세요. 그런 다음 행을 하나씩 따로 만드세요.",
)
REASON = Message(
    en="Each row must be an array of its own, or a write to one changes them all.",
    ko="행마다 배열을 따로 만들어야 합니다. 그러지 않으면 한 행에 쓴 값이 모든 행에 나타납니다.",
)

MOST_CELLS = 20  # each cell doubles the value, and larger grids would overflow


@dataclass(frozen=True)
class SharedRow:
    """A table filled with `+=`, in which the cells above and below are the cell itself."""

    moves: tuple[Move, Move]  # the neighbours that a cell takes from or gives to, in order
    transposed: bool
    guarded: bool  # it keeps off the padding rows
    skips_home: bool
    starts_in_padding: bool

    def __call__(self, case: Case) -> int | None:
        if case.area > MOST_CELLS:
            return None
        m, n = (case.n, case.m) if self.transposed else (case.m, case.n)
        row = [0] * (m + 2)
        row[0 if self.starts_in_padding else 1] = 1
        for y, x in product(range(1, n + 1), range(1, m + 1)):
            if (x, y) == (1, 1) and self.skips_home:
                continue
            for move in self.moves:
                off_the_grid = (move == UP and y == 1) or (move == DOWN and y == n)
                if move == LEFT:
                    row[x] += row[x - 1]
                elif move == RIGHT:
                    row[x + 1] += row[x]
                elif not (self.guarded and off_the_grid):
                    row[x] += row[x]
        return row[m]


_ORDERS = [(UP, LEFT), (LEFT, UP), (DOWN, RIGHT), (RIGHT, DOWN)]
_MODELS = [
    SharedRow(moves, *rest) for moves in _ORDERS for rest in product((False, True), repeat=4)
]


def detect(evidence: Evidence) -> Detection | None:
    if not evidence.outcome.returned or evidence.never_changes:
        return None
    if len({got.text for got in evidence.dry.values() if got.returned}) == 1:
        return None  # some of the models give 0 throughout, as many another fault does
    return detected_if(any(evidence.reproduced_by(model, evidence.dry) for model in _MODELS))


def _separate_rows(code: ParsedCode) -> Iterable[Edits]:
    return code.dialect.separate_rows(code)


def warn_of_shared_rows(code: ParsedCode) -> list[Note]:
    """Note a table whose rows are all one, in a solution that passes all the same."""
    if any(place.assignment and len(place.indexes) == 1 for place in code.places):
        return []  # the rows may be replaced later
    lines = [lines_of(code.root.source, edits)[0] for edits in _separate_rows(code)]
    return [advice(SHARED_ROWS(line=line), line) for line in lines[:1]]


ALIASED_ROWS = Mistake(
    id="aliased-rows",
    detect=detect,
    is_certain=True,
    remedies=[
        Remedy(
            propose=_separate_rows,
            cures=Symptom.SMALL,
            reason=REASON,
            proves=True,
            is_telltale=True,
        )
    ],
    exposed_by=[SHORTEST, PAST_THE_MODULUS],
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=Problem.has_table,
)
