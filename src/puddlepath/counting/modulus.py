"""A modulus as parts with one prime each, and the way back from the parts to the whole."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from math import isqrt
from typing import NamedTuple

from puddlepath import progress

QUICK_DIVISOR = 100_000  # trial division this far is quicker than loading gmpy2
MAX_DIVISOR = 4_000_000  # as far as trial division gets in a quarter of a second
BITS_THAT_DOUBLE = 256  # a modulus this long doubles the time of a division
MAX_PRIME_BITS = 2048  # a longer number takes too long to test
PRIMALITY_ROUNDS = 40


class Part(NamedTuple):
    """A factor `mod` of the modulus, a power of `prime`.

    A factor whose primes are all too large to divide any factorial in use is its own `prime`.
    """

    prime: int
    mod: int

    @property
    def fits_a_word(self) -> bool:
        """Whether the kernels' 64-bit product serves this part."""
        return self.mod <= 1 << 63 or self.mod == 1 << 64


@lru_cache(maxsize=64)
def split(mod: int, top: int) -> tuple[Part, ...]:
    """Split `mod` for factorials up to `top`. Return no parts if it resists factoring."""
    furthest = MAX_DIVISOR // (1 + mod.bit_length() // BITS_THAT_DOUBLE)

    def needs_no_more_division(rest: int) -> bool:
        return rest == 1 or (top > QUICK_DIVISOR and _is_prime(rest))

    parts, rest = [], mod
    finished = needs_no_more_division(rest)
    for divisor in chain([2], range(3, min(top, furthest) + 1, 2)):
        if finished:
            break
        if rest % divisor == 0:  # then it is prime, since its own factors are gone from `rest`
            power = _highest_power(divisor, rest)
            parts.append(Part(divisor, power))
            rest //= power
            finished = needs_no_more_division(rest)
    if not finished and top > furthest:
        return ()
    if rest > 1:
        parts.append(Part(rest, rest))
    return tuple(parts)


def by_parts(parts: Sequence[Part], count_modulo: Callable[[Part], int]) -> int:
    """Count modulo each part, and join the remainders by the Chinese remainder theorem.

    Adding a multiple of the parts so far keeps their remainders. The next part shares no prime
    with them, so some such multiple gives it its own.
    """
    number, so_far = 0, 1
    for done, part in enumerate(parts):
        with progress.stage(done, len(parts)):
            remainder = count_modulo(part)
        multiple = (remainder - number) * pow(so_far, -1, part.mod) % part.mod
        number += multiple * so_far
        so_far *= part.mod
    return number


def _highest_power(base: int, number: int) -> int:
    """Return the highest power of `base` that divides `number`, in log(exponent) divisions."""
    if number % base:
        return 1
    even_power = _highest_power(base * base, number)
    return even_power if number % (even_power * base) else even_power * base


@lru_cache(maxsize=64)
def _is_prime(number: int) -> bool:
    if isqrt(number) < QUICK_DIVISOR:
        return all(number % divisor for divisor in range(2, isqrt(number) + 1))
    if number.bit_length() >= MAX_PRIME_BITS:
        return False
    import gmpy2

    return bool(gmpy2.is_prime(number, PRIMALITY_ROUNDS))
