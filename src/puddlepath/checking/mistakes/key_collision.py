"""Two cells share a key, in a set of puddles or in a memo."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

from puddlepath.checking.evidence import Evidence, Model
from puddlepath.checking.fixing.code import Code
from puddlepath.checking.fixing.edits import Edit, Edits, rewrite, together, wrap
from puddlepath.checking.fixing.remedy import Remedy, Symptom
from puddlepath.checking.fixing.tree import Kind
from puddlepath.checking.mistakes.mistake import Finding, Mistake
from puddlepath.checking.outcome import Results
from puddlepath.grid import Cell
from puddlepath.grid.moves import DOWN, LEFT, RIGHT, UP, Move
from puddlepath.messages import Message
from puddlepath.problems import Case, Problem
from puddlepath.problems.generators import both_ways

TITLE = Message(en="two cells share a key", ko="서로 다른 칸의 키가 겹침")
WHY = Message(
    en="Your answers are those of a set or memo that stores each cell under one key made of its two coordinates, where two different cells can get the same key.",
    ko="내 결과는 두 좌표를 합쳐 만든 키로 칸을 저장하는데 서로 다른 두 칸의 키가 같아질 때와 같습니다.",
)
HINT = Message(
    en="Work out your key for those two cells. Keep the coordinates apart: put a comma between them, or multiply by a number above any side.",
    ko="그 두 칸의 키를 직접 계산해 보세요. 두 좌표 사이에 쉼표를 넣거나, 어떤 변의 길이보다도 큰 수를 곱하면 겹치지 않습니다.",
)
CELLS = Message(
    en="Here they fit a key that is the same for the cells {one} and {other}.",
    ko="이 입력에서는 {one} 칸과 {other} 칸의 키가 같다고 보면 내 결과가 나옵니다.",
)
HINT_UNNAMED = Message(
    en="Can two different cells get the same key on that line?",
    ko="그 줄에서 서로 다른 두 칸의 키가 같아질 수 있나요?",
)
REASON = Message(
    en="No two cells may get the same key.", ko="서로 다른 두 칸의 키가 같아지면 안 됩니다."
)

MOST_CELLS = 900  # the models are many, and larger grids would make them slow
MOST_ROUTES = 10**8  # past this, a second mistake such as a late remainder could hide this one

_MAKE_TEXT = {"str", "String", "to_string", "toString", "valueOf"}

Join = Callable[[int, int, Case], object]

# a + b and a * b are left out: they flood whole diagonals, and so fit any code that gives 0.
_JOINS: list[Join] = [
    lambda a, b, case: f"{a}{b}",
    lambda a, b, case: a * 10 + b,
    lambda a, b, case: a * 99 + b,
    lambda a, b, case: a * case.m + b,
    lambda a, b, case: a * case.n + b,
]


class Key(NamedTuple):
    """One way to make a key of a cell."""

    join: Join
    row_first: bool
    origin: int  # the coordinates of home

    def of(self, cell: Cell, case: Case) -> object:
        """Return the cell's key."""
        x, y = cell[0] - 1 + self.origin, cell[1] - 1 + self.origin
        return self.join(y, x, case) if self.row_first else self.join(x, y, case)


class Run(NamedTuple):
    """A model's result, and the first two cells that it took for each other."""

    result: int | None
    confused: tuple[Cell, Cell] | None


Use = Callable[[Key, Case], Run]


def _in_puddle_set(key: Key, case: Case) -> Run:
    by_key = {key.of(puddle, case): puddle for puddle in case.puddles}
    cells = product(range(1, case.m + 1), range(1, case.n + 1))
    flooded = tuple(cell for cell in cells if key.of(cell, case) in by_key)
    if (1, 1) in flooded or (case.m, case.n) in flooded:
        result = None  # solutions differ in whether they test these two
    else:
        result = Case(case.m, case.n, flooded).exact
    pairs = ((by_key[key.of(cell, case)], cell) for cell in flooded if cell not in case.puddles)
    return Run(result, next(pairs, None))


def _in_memo(moves: tuple[Move, Move], key: Key, case: Case) -> Run:
    """Recurse by these two moves, in this order, and look in the memo after the base cases."""
    start, goal = (1, 1), (case.m, case.n)
    if LEFT in moves:
        start, goal = goal, start
    memo: dict[object, tuple[Cell, int]] = {}
    confused = []

    def routes(x: int, y: int) -> int:
        if not (1 <= x <= case.m and 1 <= y <= case.n) or (x, y) in case.puddles:
            return 0
        if (x, y) == goal:
            return 1
        own_key = key.of((x, y), case)
        if own_key not in memo:
            memo[own_key] = (x, y), sum(routes(x + right, y + down) for right, down in moves)
        owner, count = memo[own_key]
        if owner != (x, y):
            confused.append((owner, (x, y)))
        return count

    return Run(routes(*start), confused[0] if confused else None)


_KEYS = [Key(*choice) for choice in product(_JOINS, (False, True), (1, 0))]
_MOVES = [(RIGHT, DOWN), (DOWN, RIGHT), (LEFT, UP), (UP, LEFT)]
_USES: list[Use] = [_in_puddle_set, *(partial(_in_memo, moves) for moves in _MOVES)]


def detect(evidence: Evidence) -> Finding | None:
    if evidence.failed.area > MOST_CELLS or evidence.never_changes:
        return None
    results = evidence.on(lambda case: case.area <= MOST_CELLS and case.exact < MOST_ROUTES)
    for use, key in product(_USES, _KEYS):
        model = partial(_result, use, key)
        if evidence.explained_by(model, results) and _predicts_most(model, evidence.wrong(results)):
            confused = use(key, evidence.failed).confused
            if confused:
                one, other = map(evidence.problem.name_cell, confused)
                return Finding(facts=[CELLS(one=one, other=other)])
    return None


def _predicts_most(model: Model, wrong: Results) -> bool:
    """A key that floods home or school on most grids predicts little, and fits by chance."""
    return 2 * sum(model(case) is not None for case in wrong) >= len(wrong)


def _result(use: Use, key: Key, case: Case) -> int | None:
    return use(key, case).result


def _part_the_coordinates(code: Code) -> Iterator[Edits]:
    """Multiply by more than any side, or put a comma between two numbers in a text."""
    sums = [node for node in code.find(Kind.OPERATION) if node.operator == "+"]
    factors = [node.parts[0].parts[1] for node in sums if node.parts[0].operator == "*"]
    past_any_side = str(10 ** len(str(code.problem.limits.max_side)))
    for factor in dict.fromkeys(each.text for each in factors):
        yield together(rewrite(each, past_any_side) for each in factors if each.text == factor)
    commas: Edits = ()
    for text in code.find(Kind.LITERAL):
        seams = re.compile(r"(?<=\})(?=\$?\{)").finditer(text.source, text.start, text.end)
        commas += tuple(Edit(*seam.span(), ",") for seam in seams)
    for node in sums:
        left, right = node.parts
        if right.text in ('""', "''"):
            commas += rewrite(right, '","')
        elif left.text in ('""', "''") or {left.called, right.called} <= _MAKE_TEXT:
            commas += wrap(left if left.called else right, "", ' + ","')
    yield commas


KEY_COLLISION = Mistake(
    id="key-collision",
    detect=detect,
    remedies=[
        Remedy(propose=_part_the_coordinates, cures=Symptom.WRONG, reason=REASON, hint=HINT_UNNAMED)
    ],
    exposed_by=[
        Case(13, 13),
        Case(12, 12, ((1, 11), (2, 11))),
        Case(12, 12, ((11, 1), (11, 2))),
        *both_ways([Case(3, 100, ((1, 100),))]),
    ],
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=Problem.has_table,
)
