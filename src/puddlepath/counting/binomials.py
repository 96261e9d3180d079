"""Binomials modulo anything, from factorials.

A factorial cannot be inverted once it shares a prime with the modulus. So the modulus is split
into parts with one prime each, and n! is kept as unit × prime^exponent. This generalises Lucas's
theorem, so n may be far larger than the part.
"""

from bisect import bisect
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import chain, pairwise
from math import perm, prod
from typing import NamedTuple

from puddlepath import progress

QUICK_DIVISOR = 100_000  # trial division this far is quicker than loading gmpy2
MAX_DIVISOR = 4_000_000  # as far as trial division gets in a quarter of a second


class Part(NamedTuple):
    """A factor `mod` of the modulus, a power of `prime`.

    A factor whose primes are all too large to divide any factorial in use is its own `prime`.
    """

    prime: int
    mod: int


Run = tuple[int, int]  # the numbers above the first, up to the second
Multiplier = Callable[[list[Run], Part], list[int]]


@lru_cache(maxsize=64)
def split(mod: int, top: int) -> tuple[Part, ...] | None:
    """Split `mod` for factorials up to `top`, or return None if it resists factoring."""
    parts, rest, done = [], mod, top > QUICK_DIVISOR and _is_prime(mod)
    furthest = MAX_DIVISOR // (1 + mod.bit_length() // 256)  # a longer modulus divides slower
    for prime in chain([2], range(3, min(top, furthest) + 1, 2)):
        if done or rest == 1:
            break
        if rest % prime == 0:
            power = 1
            while rest % prime == 0:
                rest, power = rest // prime, power * prime
            parts.append(Part(prime, power))
            done = top > QUICK_DIVISOR and _is_prime(rest)
    if rest > 1 and not done and top > furthest:
        return None
    return (*parts, Part(rest, rest)) if rest > 1 else tuple(parts)


@lru_cache(maxsize=64)
def _is_prime(number: int) -> bool:
    if number < 1 << 32:  # not worth loading gmpy2
        return number > 1 and all(number % d for d in range(2, int(number**0.5) + 1))
    import gmpy2

    return number.bit_length() < 2048 and bool(gmpy2.is_prime(number, 40))


def combine(parts: Iterable[Part], remainders: Iterable[int]) -> int:
    """Return the number with these remainders, by the Chinese remainder theorem."""
    number, mod = 0, 1
    for part, remainder in zip(parts, remainders, strict=True):
        number += (remainder - number) * pow(mod, -1, part.mod) % part.mod * mod
        mod *= part.mod
    return number


def prime_powers(part: Part) -> list[int]:
    """Return prime^0, prime^1, ... modulo the part, as far as a binomial's exponent can go."""
    return [pow(part.prime, exponent, part.mod) for exponent in range(64)]


def multiply_runs(runs: list[Run], part: Part) -> list[int]:
    """Multiply each run's numbers, without the multiples of the prime."""
    prime, mod = part
    products, done, total = [], 0, sum(high - low for low, high in runs)
    for low, high in runs:
        product = 1
        for start in range(low, high, 32):
            end = min(start + 32, high)
            if start // prime == end // prime:
                product = product * perm(end, end - start) % mod
            else:
                product = product * prod([n for n in range(start + 1, end + 1) if n % prime]) % mod
            if (start - low) % (1 << 16) == 0:
                progress.report(done + start - low, total)
        products.append(product)
        done += high - low
    return products


def factorials(
    numbers: Iterable[int], part: Part, reach: int, multiply: Multiplier
) -> dict[int, tuple[int, int, int]]:
    """Map each number to its factorial's (unit, inverse of the unit, exponent).

    The units serve binomials whose smaller side is at most `reach`. Costs one sweep up to the
    largest number or half the part, less what such binomials never span.
    """
    prime, mod = part
    levels = {number: _levels(number, prime) for number in numbers}
    marks = {level % mod for steps in levels.values() for level in steps}
    upto = _products_up_to(marks, part, reach, multiply)
    table = {}
    for number, steps in levels.items():
        unit = 1
        for level in steps:
            unit = unit * upto[level % mod] * (upto[mod - 1] if level // mod & 1 else 1) % mod
        table[number] = unit, pow(unit, -1, mod), sum(steps) - number
    return table


def _products_up_to(
    marks: set[int], part: Part, reach: int, multiply: Multiplier
) -> dict[int, int]:
    """Multiply the units up to each mark, and up to the last of the part.

    A gap longer than `reach` is skipped: its product would stand in both the top and the bottom
    of any binomial. High marks are found from low ones, since -1, -2, ... mirror 1, 2, ...
    """
    prime, mod = part
    ordered = sorted(marks | {0, mod - 1})
    gaps = [(low, high) for low, high in pairwise(ordered) if high - low > reach]
    # The mirror stands in a gap if there is one, so that no binomial spans it.
    mirror = min(gaps, key=lambda gap: max(gap[0], mod - gap[1]), default=[(mod - 1) // 2])[0]
    folded = sorted({mark if mark <= mirror else mod - 1 - mark for mark in ordered})
    runs = [(low, high if high - low <= reach else low) for low, high in pairwise(folded)]
    upto = {0: 1}
    for (low, high), product in zip(pairwise(folded), multiply(runs, part), strict=True):
        upto[high] = upto[low] * product % mod
    lap = 1 if prime == 2 and mod != 4 else -1  # Wilson: the product of all the units
    mirrored = {}
    for mark in ordered[bisect(ordered, mirror) :]:
        rest = mod - 1 - mark
        mirrored[mark] = lap * (-1) ** ((rest - rest // prime) & 1) * pow(upto[rest], -1, mod) % mod
    return upto | mirrored


def _levels(number: int, prime: int) -> list[int]:
    """Return n, n // prime, n // prime², ...: n! is the units up to each, times a power."""
    levels = [number]
    while number >= prime:
        number //= prime
        levels.append(number)
    return levels
