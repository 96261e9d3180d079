"""Binomials modulo a prime power, from factorials.

A factorial cannot be inverted once it shares a prime with the modulus. So n! is kept as
unit × prime^exponent, where a unit is a number that the prime does not divide. This generalises
Lucas's theorem, so n may be far larger than the modulus.

Write U(n) for the product of the units up to n. The other numbers up to n are prime × 1, 2, ...,
n // prime. So n! = U(n) × prime^(n // prime) × (n // prime)!, and so on down.
"""

from collections.abc import Callable, Iterable
from itertools import pairwise
from math import perm, prod

from puddlepath import progress
from puddlepath.counting.modulus import Part

Run = tuple[int, int]  # the numbers above the first, up to the second
Multiplier = Callable[[list[Run], Part], list[int]]
Factorial = tuple[int, int, int]  # its unit, the unit's inverse, and the prime's exponent

# A binomial's exponent counts the carries in right + down (Kummer), and that sum is below 2^63.
EXPONENTS = 64
CHUNK = 32  # numbers multiplied in one call, and reduced once
REPORT_EVERY = 1 << 16  # numbers


def between(table: dict[int, Factorial], part: Part) -> Callable[[int, int], int]:
    """Return the function for C(right + down, right), right modulo the part but not reduced."""
    powers = prime_powers(part)

    def binomial(right: int, down: int) -> int:
        unit, _, exponent = table[right + down]
        _, right_inverse, right_exponent = table[right]
        _, down_inverse, down_exponent = table[down]
        power = powers[exponent - right_exponent - down_exponent]
        return unit * right_inverse * down_inverse * power

    return binomial


def prime_powers(part: Part) -> list[int]:
    """Return prime^0, prime^1, ... modulo the part, as far as a binomial's exponent can go."""
    return [pow(part.prime, exponent, part.mod) for exponent in range(EXPONENTS)]


def factorials(
    numbers: Iterable[int], part: Part, reach: int, multiply: Multiplier
) -> dict[int, Factorial]:
    """Map each number to its factorial, for binomials whose smaller side is at most `reach`.

    Costs one sweep up to the largest number or half the part, less what such binomials never span.
    """
    prime, mod = part
    levels = {number: _levels(number, prime) for number in numbers}
    marks = {level % mod for steps in levels.values() for level in steps}
    up_to = _unit_products(marks, part, reach, multiply)
    # The units repeat every `mod` numbers. A whole lap's product is ±1, so two laps cancel.
    lap = up_to[mod - 1]
    table = {}
    for number, steps in levels.items():
        unit = 1
        for level in steps:
            unit = unit * up_to[level % mod] % mod
            if level // mod % 2:
                unit = unit * lap % mod
        table[number] = unit, pow(unit, -1, mod), sum(steps[1:])
    return table


def multiply_runs(runs: list[Run], part: Part) -> list[int]:
    """Multiply the units of each run."""
    prime, mod = part
    total = sum(high - low for low, high in runs)
    products, done = [], 0
    for low, high in runs:
        product = 1
        for start in range(low, high, CHUNK):
            end = min(start + CHUNK, high)
            if start // prime == end // prime:  # all are units
                product = product * perm(end, end - start) % mod
            else:
                product = product * prod([n for n in range(start + 1, end + 1) if n % prime]) % mod
            if (start - low) % REPORT_EVERY == 0:
                progress.report(done + start - low, total)
        products.append(product)
        done += high - low
    return products


def _levels(number: int, prime: int) -> list[int]:
    """Return n, n // prime, n // prime², ...: n!'s unit is the product of U at each."""
    levels = [number]
    while number >= prime:
        number //= prime
        levels.append(number)
    return levels


def _unit_products(marks: set[int], part: Part, reach: int, multiply: Multiplier) -> dict[int, int]:
    """Return U at each mark and at mod - 1, up to factors that cancel in every binomial.

    The units above a mark are the negatives of those up to its image, mod - 1 - mark. So
    U(mark) × ±U(image) is a whole lap, and the high marks need no sweep of their own.
    """
    prime, mod = part
    ordered = sorted(marks | {0, mod - 1})
    mirror = _mirror(ordered, mod, reach)
    images = {mark: mod - 1 - mark for mark in ordered if mark > mirror}
    up_to = _sweep(sorted({images.get(mark, mark) for mark in ordered}), part, reach, multiply)
    # Wilson's theorem, as Gauss extended it. It may fail for a part with several large primes,
    # but the numbers in use then lie far below the mirror, and never need a lap.
    lap = 1 if prime == 2 and mod != 4 else -1
    mirrored = {}
    for mark, image in images.items():
        negated_units = image - image // prime
        sign = -1 if negated_units % 2 else 1
        mirrored[mark] = lap * sign * pow(up_to[image], -1, mod) % mod
    return up_to | mirrored


def _mirror(marks: list[int], mod: int, reach: int) -> int:
    """Return the last mark that is swept to, and not found from its image.

    A skipped gap spoils the two sides by different factors, so the mirror must then stand where
    no binomial spans it: in a gap. The one nearest the middle leaves the shortest sweep.
    """
    gaps = [(low, high) for low, high in pairwise(marks) if high - low > reach]
    if not gaps:
        return (mod - 1) // 2
    low, _ = min(gaps, key=lambda gap: max(gap[0], mod - gap[1]))
    return low


def _sweep(marks: list[int], part: Part, reach: int, multiply: Multiplier) -> dict[int, int]:
    """Return U at each mark, skipping every gap that is longer than `reach`.

    In (a + b)! / (a! b!) with b ≤ reach, such a gap lies neither below b nor between a and a + b.
    So its product would stand above and below the line alike, or in neither.
    """
    steps = list(pairwise(marks))
    runs = [(low, high if high - low <= reach else low) for low, high in steps]
    up_to = {0: 1}
    for (low, high), product in zip(steps, multiply(runs, part), strict=True):
        up_to[high] = up_to[low] * product % part.mod
    return up_to
