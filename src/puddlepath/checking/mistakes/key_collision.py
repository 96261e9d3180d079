"""Two cells share a key, in a set of puddles or in a memo."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

from puddlepath.checking.evidence import Evidence, Model
from puddlepath.checking.mistakes.mistake import Detection, Mistake
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.checking.outcome import Results
from puddlepath.grid import Cell
from puddlepath.grid.moves import DOWN, LEFT, RIGHT, UP, Move
from puddlepath.messages import Message
from puddlepath.problems import Case, Problem
from puddlepath.problems.generators import both_ways
from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.edits import Edits, reshape, rewrite, together
from puddlepath.syntax.memos import moving_parameters
from puddlepath.syntax.tree import Kind

TITLE = Message(en="two cells share a key", ko="서로 다른 칸의 키가 겹침")
WHY = Message(
    en="Your answers are those of a set or memo that stores each cell under one key made of its two coordinates, where two different cells can get the same key.",
    ko="내 결과는 두 좌표를 합쳐 만든 키로 칸을 저장하는데 서로 다른 두 칸의 키가 같아질 때와 같습니다.",
)
HINT = Message(
    en="Find two cells that get the same key. Keep the coordinates apart: put a comma between them, or multiply by a number above any side.",
    ko="키가 같아지는 두 칸을 찾아보세요. 두 좌표 사이에 쉼표를 넣거나, 어떤 변의 길이보다도 큰 수를 곱하면 겹치지 않습니다.",
)
CELLS = Message(
    en="Here they fit a key that is the same for the cells {one} and {other}.",
    ko="이 입력에서는 {one} 칸과 {other} 칸의 키가 같다고 보면 내 결과가 나옵니다.",
)
TITLE_UNNAMED = Message(
    en="a key may not tell two cells apart", ko="키가 두 칸을 구별하지 못할 수 있음"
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


Join = Callable[[int, int, Case], object]


def _joins(code: ParsedCode | None) -> list[Join]:
    """Return the ways to join two numbers: as text, by a side, or by a factor that the code has.

    a + b and a * b are left out: they flood whole diagonals, and so fit any code that gives 0.
    """
    factors = [node.right.number for node in code.operations("*")] if code else []
    numbers = dict.fromkeys([10, *(int(factor) for factor in factors if factor and factor > 1)])
    return [
        lambda a, b, case: f"{a}{b}",
        *(partial(_times, number) for number in numbers),
        lambda a, b, case: a * case.m + b,
        lambda a, b, case: a * case.n + b,
    ]


def _times(factor: int, a: int, b: int, case: Case) -> int:
    return a * factor + b


class Key(NamedTuple):
    """One way to make a key of a cell."""

    join: Join
    row_first: bool
    origin: int  # the coordinates of home

    def of(self, cell: Cell, case: Case) -> object:
        """Return the cell's key."""
        x, y = cell[0] - 1 + self.origin, cell[1] - 1 + self.origin
        return self.join(y, x, case) if self.row_first else self.join(x, y, case)


class Prediction(NamedTuple):
    """A model's result, and the first two cells that it took for each other."""

    result: int | None
    confused: tuple[Cell, Cell] | None


Use = Callable[[Key, Case], Prediction]


def _in_puddle_set(key: Key, case: Case) -> Prediction:
    by_key = {key.of(puddle, case): puddle for puddle in case.puddles}
    cells = product(range(1, case.m + 1), range(1, case.n + 1))
    flooded = tuple(cell for cell in cells if key.of(cell, case) in by_key)
    if (1, 1) in flooded or (case.m, case.n) in flooded:
        result = None  # solutions differ in whether they test these two
    else:
        result = Case(case.m, case.n, flooded).exact
    pairs = ((by_key[key.of(cell, case)], cell) for cell in flooded if cell not in case.puddles)
    return Prediction(result, next(pairs, None))


def _in_memo(moves: tuple[Move, Move], key: Key, case: Case) -> Prediction:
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

    return Prediction(routes(*start), confused[0] if confused else None)


_MOVES = [(RIGHT, DOWN), (DOWN, RIGHT), (LEFT, UP), (UP, LEFT)]
_USES: list[Use] = [_in_puddle_set, *(partial(_in_memo, moves) for moves in _MOVES)]


def detect(evidence: Evidence) -> Detection | None:
    if evidence.failed.area > MOST_CELLS or evidence.never_changes:
        return None
    results = evidence.on(lambda case: case.area <= MOST_CELLS and case.exact < MOST_ROUTES)
    keys = [Key(*each) for each in product(_joins(evidence.solution.code), (False, True), (1, 0))]
    for use, key in product(_USES, keys):
        model = partial(_result, use, key)
        if evidence.explained_by(model, results) and _predicts_most(model, evidence.wrong(results)):
            confused = use(key, evidence.failed).confused
            if confused:
                one, other = map(evidence.problem.name_cell, confused)
                return Detection(facts=[CELLS(one=one, other=other)])
    return None


def _predicts_most(model: Model, wrong: Results) -> bool:
    """A key that floods home or school on most grids predicts little, and fits by chance."""
    return 2 * sum(model(case) is not None for case in wrong) >= len(wrong)


def _result(use: Use, key: Key, case: Case) -> int | None:
    return use(key, case).result


def _part_the_coordinates(code: ParsedCode) -> Iterator[Edits]:
    """Multiply by more than any side, or put a comma between two numbers in a text."""
    products = [
        term for node in code.operations("+") for term in node.operands if term.operator == "*"
    ]
    factors = [each for term in products for each in term.operands if each.number]
    factors += [each for term in products for each in term.operands if each.text in code.sides]
    past_any_side = str(10 ** len(str(code.problem.limits.max_side)))
    for factor in dict.fromkeys(each.text for each in factors):
        yield together(rewrite(each, past_any_side) for each in factors if each.text == factor)
    yield from code.dialect.part_numbers(code)
    for function in code.recursions:  # x + y, or x * y
        pair = set(moving_parameters(function))
        keys = [n for n in function.find(Kind.OPERATION) if {p.text for p in n.parts} == pair]
        keys = [
            key for key in keys if key.operator in ("+", "*") and key.statement.kind is not Kind.IF
        ]
        yield together(reshape(key, f"{{}} * {past_any_side} + {{}}", *key.parts) for key in keys)


KEY_COLLISION = Mistake(
    id="key-collision",
    detect=detect,
    remedies=[
        Remedy(
            propose=_part_the_coordinates,
            cures=Symptom.WRONG,
            reason=REASON,
            title=TITLE_UNNAMED,
            hint=HINT_UNNAMED,
        )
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
