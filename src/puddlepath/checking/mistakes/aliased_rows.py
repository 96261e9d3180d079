"""Every row of the table is the same list."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.fixing.code import Code
from puddlepath.checking.fixing.edits import Edit, Edits, guard, lines_of
from puddlepath.checking.fixing.remedy import Remedy, Symptom
from puddlepath.checking.fixing.tree import LOOPS, Kind, Node
from puddlepath.checking.mistakes.examples import PAST_THE_MODULUS, SHORTEST
from puddlepath.checking.mistakes.mistake import Finding, Mistake, found_if
from puddlepath.checking.notes import Note, advice
from puddlepath.checking.solution import Solution
from puddlepath.checking.where.suspects.making import making_of_the_table
from puddlepath.grid.moves import DOWN, LEFT, RIGHT, UP, Move
from puddlepath.messages import Message
from puddlepath.messages.fixing import SHARED_ROWS
from puddlepath.problems import Case, Problem

TITLE = Message(en="every row is the same list", ko="모든 행이 같은 배열을 가리킴")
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

_MAY_SHARE_ROWS = re.compile(r"\]\s*\*.*\]\s*\*|fill\(\s*(new )?Array")  # or no tree is needed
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


def detect(evidence: Evidence) -> Finding | None:
    if not evidence.outcome.returned or evidence.never_changes:
        return None
    if len({got.text for got in evidence.dry.values() if got.returned}) == 1:
        return None  # some of the models give 0 throughout, as many another fault does
    return found_if(any(evidence.reproduced_by(model, evidence.dry) for model in _MODELS))


def separate_rows(code: Code) -> Iterator[Edits]:
    """Yield the edits that give a table a new row wherever it was given the same one again."""
    rows = {name for statement in code.sizes for name in _names_given(statement)}

    def is_row(node: Node) -> bool:
        is_made_here = any(node.holds(size) for sizes in code.sizes.values() for size in sizes)
        return is_made_here or node.text in rows

    copy = code.dialect.row_copy
    for node in code.nodes if copy else []:
        assert copy
        if node.operator == "*" and node.parts[0].kind is Kind.LIST:  # [row] * n
            table, times = node.parts
            for row in filter(is_row, table.parts[:1]):
                fresh = guard(row, copy) if row.kind is Kind.NAME else ()
                yield (
                    *fresh,
                    Edit(table.end - 1, times.start, " for _ in range("),
                    Edit(times.end, node.end, ")]", 0 if node.end > times.end else -len(node.text)),
                )
        elif node.called == "fill" and len(node.parts) > 1 and is_row(row := node.parts[-1]):
            fresh = guard(row, copy) if row.kind is Kind.NAME else ()
            name_end = node.parts[0].end
            if len(node.parts) == 2:  # Array(n).fill(row)
                yield (*fresh, Edit(name_end, name_end + 1, "().map(() => "))
            else:  # Arrays.fill(table, row)
                yield (
                    *fresh,
                    Edit(name_end - len("fill"), name_end, "setAll"),
                    Edit(row.start, row.start, "each -> ", len(node.text)),
                )
        elif node.text in rows and node.above(*LOOPS) and (parent := node.parent):
            is_given = parent.called in ("append", "push", "add") or parent.operator == "="
            is_made_in_the_loop = any(
                node.above(*LOOPS)[0].holds(s) for s in code.making_of(node.text)
            )
            if is_given and node is parent.parts[-1] and not is_made_in_the_loop:
                yield guard(node, copy)


def warn_of_shared_rows(solution: Solution) -> list[Note]:
    """Note a table whose rows are all one, in a solution that passes all the same."""
    if not _MAY_SHARE_ROWS.search(solution.source) or (code := solution.code) is None:
        return []
    if any(place.is_written and len(place.indexes) == 1 for place in code.places):
        return []  # the rows may be replaced later
    lines = [lines_of(solution.source, edits)[0] for edits in separate_rows(code)]
    return [advice(SHARED_ROWS(line=line), line) for line in lines[:1]]


def _names_given(statement: Node) -> list[str]:
    targets = [node.parts[0] for node in statement.find(Kind.ASSIGNMENT)]
    return [target.text for target in targets if target.kind is Kind.NAME]


ALIASED_ROWS = Mistake(
    id="aliased-rows",
    detect=detect,
    is_certain=True,
    suspect=making_of_the_table,
    remedies=[Remedy(propose=separate_rows, cures=Symptom.SMALL, reason=REASON, proves=True)],
    exposed_by=[SHORTEST, PAST_THE_MODULUS],
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=Problem.has_table,
)
