"""A modulus, prepared for the products of source/modular.py."""

from array import array


def ring_of(mod: int) -> "array[int]":
    """Return the modulus, its inverse modulo 2^64, and R². A power of two has 0 for an inverse."""
    inverse = pow(mod, -1, 1 << 64) if mod & 1 else 0
    return array("Q", [mod % (1 << 64), inverse, radix(mod) ** 2 % mod])


def radix(mod: int) -> int:
    """Return R, the factor that each product is divided by."""
    return 1 << 64 if mod & 1 else 1
