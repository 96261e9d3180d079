"""Models of wrong solutions. Each predicts a result, or None where real ones differ."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, product

from puddlepath.checking.cases import Case
from puddlepath.grid import Cell

Model = Callable[[Case], int | None]

_SHIFTS = [(1, 1), (-1, -1), (1, 0), (0, 1), (-1, 0), (0, -1)]
_BORDERS = [  # (first row, first column, backwards)
    (*modes, backwards)
    for backwards, *modes in product((False, True), *[("resume", "ignore", "stop")] * 2)
    if modes != ["stop", "stop"]
]
_FAULTS: dict[str, list[dict[str, object]]] = {
    "swapped-xy": [{"swap": True}],
    "puddle-off-by-one": [{"shift": shift} for shift in _SHIFTS],
    "border-past-puddle": [{"border": border} for border in _BORDERS],
}


def puddle_models() -> Iterator[dict[str, Model]]:
    """Yield each mistake in handling puddles, then each two at once.

    An item maps "" to the model of the whole, and each mistake to its model alone.
    """
    for number in (1, 2):
        for names in combinations(_FAULTS, number):
            for faults in product(*(_FAULTS[name] for name in names)):
                whole = {key: value for fault in faults for key, value in fault.items()}
                parts = dict(zip(("", *names), (whole, *faults), strict=True))
                yield {name: partial(_misread, **fault) for name, fault in parts.items()}  # type: ignore[arg-type]
    for back in ((-1, 0), (0, -1)), ((-1, 0),), ((0, -1),):
        yield dict.fromkeys(("", "four-directions"), partial(_shortest, ((1, 0), (0, 1), *back)))


def _misread(
    case: Case,
    swap: bool = False,
    shift: Cell = (0, 0),
    border: tuple[str, str, bool] = ("stop", "stop", False),
) -> int | None:
    """Fill the table with the puddles misplaced, or with 1s along the border.

    At a puddle a border may "stop", as it should; "resume" after it; or "ignore" it.
    """
    m, n, (top, side, backwards) = case.m, case.n, border
    puddles = {(y, x) if swap else (x, y) for x, y in case.puddles}
    puddles = {(x + shift[0], y + shift[1]) for x, y in puddles}
    if not all(0 < x <= m and 0 < y <= n for x, y in puddles) or puddles & {(1, 1), (m, n)}:
        return None
    if backwards:
        puddles = {(m + 1 - x, n + 1 - y) for x, y in puddles}
    ways = {(1, 0): 1}
    for y, x in product(range(1, n + 1), range(1, m + 1)):
        mode = top if y == 1 else side if x == 1 else "stop"
        if (x, y) not in puddles or mode == "ignore":
            ways[x, y] = ways.get((x - 1, y), 0) + ways.get((x, y - 1), 0) if mode == "stop" else 1
    return ways[m, n]


def _shortest(moves: tuple[Cell, ...], case: Case) -> int:
    """Count the shortest routes made of these moves."""
    distance, ways, queue = {(1, 1): 0}, {(1, 1): 1}, deque([(1, 1)])
    while queue:
        here = queue.popleft()
        for x, y in [(here[0] + right, here[1] + down) for right, down in moves]:
            if 0 < x <= case.m and 0 < y <= case.n and (x, y) not in case.puddles:
                if (x, y) not in distance:
                    distance[x, y] = distance[here] + 1
                    queue.append((x, y))
                if distance[x, y] == distance[here] + 1:
                    ways[x, y] = ways.get((x, y), 0) + ways[here]
    return ways.get((case.m, case.n), 0)


def dry_models() -> Iterator[tuple[str, Model]]:
    """Yield the mistakes that show with no puddle at all."""
    for extra in (0, 1, -1):
        yield "route-length", partial(_length, extra)
    both = False, True
    for choices in product(_UPDATES, both, both, both, both):
        yield "aliased-rows", partial(_one_row, *choices)
    for each_cell, first in (False, 1), (True, 1), (True, 8):
        yield "wrong-modulus", partial(_seven_outside, each_cell, first)


def _length(extra: int, case: Case) -> int:
    return case.m + case.n - 2 + extra


# The orders in which a cell's `+=` can run. In one shared row, "above" and "below" are the cell.
_UPDATES = ("above left", "left above", "below right", "right below")


def _one_row(
    style: str, turned: bool, guarded: bool, skip_home: bool, seed_left: bool, case: Case
) -> int:
    """Fill a table whose rows are all the same list. `guarded` keeps off the padding rows."""
    m, n = (case.n, case.m) if turned else (case.m, case.n)
    row = [0] * (m + 2)
    row[0 if seed_left else 1] = 1
    for y, x in product(range(1, n + 1), range(1, m + 1)):
        for move in style.split() if (x, y) != (1, 1) or not skip_home else ():
            if move == "left":
                row[x] += row[x - 1]
            elif move == "right":
                row[x + 1] += row[x]
            elif not guarded or y != (1 if move == "above" else n):
                row[x] *= 2
    return row[m]


def _seven_outside(each_cell: bool, home: int, case: Case) -> int:
    """`sum % 10**9 + 7` adds the 7 after the remainder."""
    if not each_cell:
        return case.exact + 7
    ways: dict[Cell, int] = {}
    for y, x in product(range(case.n), range(case.m)):
        ways[x, y] = ways.get((x - 1, y), 0) + ways.get((x, y - 1), 0) + 7 if x or y else home
    return ways[case.m - 1, case.n - 1]
