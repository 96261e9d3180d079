"""Programmers 42898, "등굣길": `solution(m, n, puddles)`, modulo 1,000,000,007."""

import random
from collections.abc import Iterable
from functools import cache
from itertools import islice, product

from puddlepath.grid import MOD
from puddlepath.problems import generators as make
from puddlepath.problems.case import Case
from puddlepath.problems.problem import Problem, Suite

MAX_SIDE = 100
MAX_PUDDLES = 10
CORE_AREA = 6  # every grid of up to this many cells is in the core: 98 of them
EXHAUSTIVE_AREA = 10  # and every grid of up to this many is run: 1,826 of them
SAMPLE = Case(4, 3, ((2, 2),))

# Where a count outgrows a mistyped modulus, the true one, an integer type or a double.
EDGES = (10**4, 10**6, 10**8, MOD, 2**31, 2**32, 2**53, 2**63, 2**64)

# The last sum is exactly the modulus, which `if sum > MOD: sum -= MOD` leaves standing.
SUM_ON_THE_MODULUS = Case(
    100, 100, ((8, 93), (13, 88), (14, 87), (19, 82), (56, 45), (60, 41), (87, 14), (88, 13))
)

# Routes reach a cell in mid-table, yet its remainder is 0, which code may take for "not reached".
ZERO_IN_MID_TABLE = Case(
    59,
    59,
    (
        *((2, 57), (9, 50), (10, 49), (18, 41), (24, 35)),
        *((30, 29), (34, 25), (35, 24), (41, 18), (43, 16)),
    ),
)


def is_legal(case: Case) -> bool:
    """Tell whether the problem's statement allows this input."""
    sides_fit = 1 <= case.m <= MAX_SIDE and 1 <= case.n <= MAX_SIDE and case.area > 1
    return sides_fit and len(case.puddles) <= MAX_PUDDLES and case == make.fitted(*case)


def write(case: Case) -> str:
    """Write the three arguments, as the judge's sample table does."""
    return f"{case.m}, {case.n}, {case.pairs}"


def _legal(cases: Iterable[Case]) -> list[Case]:
    return make.in_order(filter(is_legal, cases))


def _random_small(number: int, seed: int) -> list[Case]:
    rng = random.Random(seed)
    cases = []
    for _ in range(number // 4):
        for first in 1, 2:
            m, n = rng.randint(3, 7), rng.randint(3, 7)
            cases.append(make.scattered(rng, m, n, rng.randint(1, 5)))
            m, n = rng.randint(3, 7), rng.randint(3, 7)
            cases.append(make.scattered_inside(rng, m, n, rng.randint(1, 5), first))
    return cases


def _random_large(number: int, side: int) -> list[Case]:
    rng = random.Random(side * number)
    sizes = [(rng.randint(side // 3, side), rng.randint(side // 3, side)) for _ in range(number)]
    return [make.scattered(rng, m, n, rng.randint(1, MAX_PUDDLES)) for m, n in sizes]


def _just_past_the_edges(each: int) -> list[Case]:
    """Return the `each` smallest dry grids whose count reaches each of the EDGES."""
    dry = make.dry_grids(side=45)
    return [case for edge in EDGES for case in islice((c for c in dry if c.exact >= edge), each)]


@cache
def _small() -> list[Case]:
    dry = [Case(m, n) for m, n in product(range(2, 8), repeat=2)]
    detours = [make.detour(5, 2), make.detour(6, 2), make.detour(5, 3), make.detour(7, 3)]
    thin = []
    for long, short in product((MAX_SIDE - 1, MAX_SIDE), (1, 2)):
        thin += [make.fitted(long, short, wet) for wet in ([], [(long, 1)], [(long - 1, short)])]
    return _legal(
        [
            SAMPLE,
            *make.every_grid(CORE_AREA),
            *dry,
            *_random_small(number=80, seed=42898),
            *make.both_ways([*detours, make.detour(6, 4), *thin]),
        ]
    )


@cache
def _largest() -> list[Case]:
    side = MAX_SIDE
    on_the_edges = ((side, 1), (1, side), (side, 50), (50, side))
    inside = ((side - 1, side - 1), (2, 2), (37, 61), (61, 36), (12, 88), (88, 13))
    return [
        Case(side, side),
        make.home_walled(side, side),
        make.school_walled(side, side),
        Case(side, side, on_the_edges + inside),
    ]


@cache
def _big_numbers() -> list[Case]:
    squares = [Case(side, side) for side in range(8, 42, 3)]
    dry = [*squares, *make.both_ways([Case(MAX_SIDE, 9)]), *_just_past_the_edges(each=4)]
    zeros = make.both_ways([ZERO_IN_MID_TABLE, ZERO_IN_MID_TABLE.turned()])
    wet = [*_random_large(10, side=20), *_random_large(5, side=45), *zeros, SUM_ON_THE_MODULUS]
    return _legal([*dry, *wet])


@cache
def _extra() -> list[Case]:
    return _legal(
        [
            *make.every_grid(EXHAUSTIVE_AREA),
            *_random_large(50, side=20),
            *_random_large(20, side=45),
            *_random_large(8, side=MAX_SIDE),
        ]
    )


PROGRAMMERS = Problem(
    id="programmers-42898",
    modulus=MOD,
    max_side=MAX_SIDE,
    time_limit=1.0,  # the judge's own is not public; a table needs about a hundredth of this
    is_legal=is_legal,
    write=write,
    suite=Suite(
        small=_small,
        largest=_largest,
        big_numbers=_big_numbers,
        extra=_extra,
        exhaustive_area=EXHAUSTIVE_AREA,
    ),
)
