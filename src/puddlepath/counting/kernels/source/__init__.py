"""The kernels themselves, in the Python that Numba compiles. A warm count imports none of this.

A kernel gets numbers and bare pointers, allocates nothing and cannot raise. So its machine code
needs no part of Numba or Python. Each returns a number, which is 0 if it has nothing to say.
"""
