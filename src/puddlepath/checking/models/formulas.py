"""The binomial formula for a dry grid, as people write it, in a machine's own arithmetic."""

from collections.abc import Callable, Iterable
from functools import partial, reduce
from typing import NamedTuple

from puddlepath.checking.evidence import Model
from puddlepath.problems import Case


class Arithmetic(NamedTuple):
    """How one type of number multiplies and divides."""

    multiply: Callable[[float, float], float]
    divide: Callable[[float, float], float]

    def product(self, factors: Iterable[int]) -> float:
        """Multiply from the left."""
        return reduce(self.multiply, factors, 1.0 if self is DOUBLES else 1)

    def factorial(self, number: int) -> float:
        """Return 1 × 2 × ... × number."""
        return self.product(range(1, number + 1))


DOUBLES = Arithmetic(multiply=lambda a, b: a * b, divide=lambda a, b: a / b)


def wrapped(value: int, bits: int, signed: bool) -> int:
    """Return what an integer type keeps of a value."""
    kept: int = value % 2**bits
    return kept - (1 << bits) if signed and kept >= 2 ** (bits - 1) else kept


def integers(bits: int, signed: bool) -> Arithmetic:
    """Return C++'s and Java's arithmetic: a product wraps, and a quotient drops its fraction."""

    def divide(a: float, b: float) -> float:
        size = abs(a) // abs(b)
        return size if (a < 0) == (b < 0) else -size

    return Arithmetic(lambda a, b: wrapped(int(a * b), bits, signed), divide)


def _three_factorials(numbers: Arithmetic, a: int, b: int) -> float:
    below = numbers.multiply(numbers.factorial(a), numbers.factorial(b))
    return numbers.divide(numbers.factorial(a + b), below)


def _divide_twice(numbers: Arithmetic, a: int, b: int) -> float:
    once = numbers.divide(numbers.factorial(a + b), numbers.factorial(a))
    return numbers.divide(once, numbers.factorial(b))


def _falling_product(numbers: Arithmetic, a: int, b: int) -> float:
    return numbers.divide(numbers.product(range(a + b, b, -1)), numbers.factorial(a))


def _step_by_step(numbers: Arithmetic, a: int, b: int) -> float:
    value = numbers.product([])
    for step in range(1, a + 1):
        value = numbers.divide(numbers.multiply(value, b + step), step)
    return value


def _step_by_step_falling(numbers: Arithmetic, a: int, b: int) -> float:
    value = numbers.product([])
    for step in range(1, a + 1):
        value = numbers.divide(numbers.multiply(value, a + b + 1 - step), step)
    return value


def _by_ratios(numbers: Arithmetic, a: int, b: int) -> float:
    value = numbers.product([])
    for step in range(1, a + 1):
        value = numbers.multiply(value, numbers.divide(b + step, step))
    return value


Formula = Callable[[Arithmetic, int, int], float]  # (a + b)! / (a! × b!)
Order = Callable[[int, int], tuple[int, int]]  # which of the two sides is `a`

_FORMULAS: list[Formula] = [
    _three_factorials,
    _divide_twice,
    _falling_product,
    _step_by_step,
    _step_by_step_falling,
]
_ORDERS: list[Order] = [
    lambda right, down: (right, down),
    lambda right, down: (down, right),
    lambda right, down: (min(right, down), max(right, down)),
]


def formulas(numbers: Arithmetic) -> list[Model]:
    """Return a model of each way to write the formula. It predicts dry grids only."""
    # In integers, a ratio that drops its fraction is another mistake, and no overflow.
    ways = [*_FORMULAS, _by_ratios] if numbers is DOUBLES else _FORMULAS
    return [partial(_predict, way, order, numbers) for way in ways for order in _ORDERS]


def _predict(formula: Formula, order: Order, numbers: Arithmetic, case: Case) -> int | None:
    if case.puddles:
        return None
    try:
        return int(formula(numbers, *order(case.m - 1, case.n - 1)))
    except (ZeroDivisionError, OverflowError, ValueError):  # the last two: infinity and NaN
        return None
