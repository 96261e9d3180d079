"""Products modulo an odd number below 2^63 or a power of two, without a division.

Montgomery's trick, with R = 2^64: q = a·b/mod modulo R makes q·mod agree with a·b in its low word.
So (a·b − q·mod)/R is just the difference of their high words, and it is a·b/R modulo `mod`.
A power of two needs no trick, only a mask; there R is 1.
"""

from typing import Any

from llvmlite import ir
from numba import int64, types, uint32, uint64
from numba.extending import intrinsic

from puddlepath.counting.kernels.source.compiler import helper


def _high_word(typing: Any, a: Any, b: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        wide = ir.IntType(128)
        product = builder.mul(*(builder.zext(argument, wide) for argument in arguments))
        return builder.trunc(builder.lshr(product, wide(64)), ir.IntType(64))

    return types.uint64(types.uint64, types.uint64), emit


high_word = intrinsic(_high_word)  # the top half of a 128-bit product


Ring = tuple[Any, Any, Any]  # the three words of `rings.ring_of`


@helper
def ring_at(words: Any) -> Ring:
    """Read a ring into registers."""
    return words[0], words[1], words[2]


@helper
def times(a: Any, b: Any, ring: Ring) -> Any:
    """Return a·b/R, reduced. One of a and b must be reduced."""
    mod, inverse, _ = ring
    if inverse == 0:
        return a * b & (mod - uint64(1))
    difference = high_word(a, b) - high_word(a * b * inverse, mod)
    # It lies between -mod and mod. Add `mod` by its sign, since a `min` may become a branch.
    all_ones_if_negative = uint64(int64(difference) >> 63)
    return difference + (mod & all_ones_if_negative)


@helper
def small_times(a: Any, b: Any, mod: Any, negated: Any) -> Any:
    """Return a·b/2^32, below 2^32 but not reduced. `mod` is below 2^31; `negated` is -1/mod.

    The same trick in 32 bits, which vectors can do: the multiple of `mod` clears the low word.
    """
    product = uint64(a) * uint64(b)
    multiple = uint64(uint32(uint32(product) * negated)) * uint64(mod)
    return (product + multiple) >> uint64(32)
