"""Products modulo an odd number below 2^63 or a power of two, without a division."""

from typing import Any

from llvmlite import ir
from numba import int64, types, uint32, uint64
from numba.extending import intrinsic

from puddlepath.counting.kernels.jit import helper


def _high_word(typing: Any, a: Any, b: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        wide = ir.IntType(128)
        product = builder.mul(*(builder.zext(argument, wide) for argument in arguments))
        return builder.trunc(builder.lshr(product, wide(64)), ir.IntType(64))

    return types.uint64(types.uint64, types.uint64), emit


high_word = intrinsic(_high_word)  # the top half of a 128-bit product


def ring(mod: int) -> tuple[Any, Any, Any]:
    """Return what `times` needs: the modulus, its inverse modulo 2^64, and R² modulo it."""
    inverse = pow(mod, -1, 1 << 64) if mod & 1 else 0
    return uint64(mod % (1 << 64)), uint64(inverse), uint64(radix(mod) ** 2 % mod)


def radix(mod: int) -> int:
    """Return R, the factor that each call of `times` divides by."""
    return 1 << 64 if mod & 1 else 1


@helper
def times(a: Any, b: Any, ring: Any) -> Any:
    """Return a·b/R, reduced (Montgomery's product). One of a and b must be reduced."""
    mod, inverse, _ = ring
    if inverse == 0:
        return a * b & (mod - uint64(1))
    difference = high_word(a, b) - high_word(a * b * inverse, mod)
    return difference + (mod & uint64(int64(difference) >> 63))  # a `min` may become a branch


@helper
def small_times(a: Any, b: Any, mod: Any, negated: Any) -> Any:
    """Return a·b/2^32, below 2^32 but not reduced. `mod` is below 2^31; `negated` is -1/mod."""
    product = uint64(a) * uint64(b)
    multiple = uint64(uint32(uint32(product) * negated)) * uint64(mod)
    return (product + multiple) >> uint64(32)
