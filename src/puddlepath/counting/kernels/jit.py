"""Numba, as the kernels use it: without the GIL, cached on disk, and safe to compile at once."""

import threading
from collections.abc import Callable
from contextlib import suppress
from pickle import UnpicklingError
from types import FunctionType
from typing import Any, TypeVar, cast
from zlib import crc32

import numba
from numba.core import event
from numba.core.runtime import rtsys

from puddlepath import progress

F = TypeVar("F", bound=Callable[..., Any])

_compiling = threading.Lock()


def helper(function: F) -> F:
    """Make a function callable from kernels."""
    return cast(F, numba.njit(function, error_model="numpy"))


def kernel(function: F) -> F:
    """Compile a function for each kind of arguments that it meets.

    Each kind gets a cache file of its own. Numba numbers the versions of one function as it
    saves them, so two first runs at once could otherwise file one under the other's number.
    """
    versions: dict[tuple[Any, ...], Any] = {}

    def call(*arguments: Any) -> Any:
        # Only an array's dtype and a None differ between calls, and `numba.typeof` is slow.
        kind = tuple([getattr(argument, "dtype", argument is None) for argument in arguments])
        if kind not in versions:
            with _compiling:
                if kind not in versions:  # another thread may have compiled it meanwhile
                    versions[kind] = _compile(function, arguments)
        return versions[kind](*arguments)

    return cast(F, call)


class _Notice(event.Listener):  # type: ignore[misc]
    """Tells the watcher when the disk cache misses."""

    def __init__(self) -> None:
        self.tell = progress.on_compile.get()

    def on_start(self, _: object) -> None:
        self.tell()

    def on_end(self, _: object) -> None:
        pass


def _compile(function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
    signature = tuple(map(numba.typeof, arguments))
    copy = FunctionType(function.__code__, function.__globals__)
    copy.__qualname__ = f"{function.__name__}_{crc32(str(signature).encode()):08x}"
    with event.install_listener("numba:compile", _Notice()):
        try:
            version = numba.njit(copy, nogil=True, error_model="numpy", cache=True)
            _load_quickly(version, signature)
            version.compile(signature)
        except (RuntimeError, OSError, EOFError, UnpicklingError):  # no usable cache
            version = numba.njit(copy, nogil=True, error_model="numpy")
            version.compile(signature)
    return version


def _load_quickly(version: Any, signature: tuple[Any, ...]) -> None:
    """Take a kernel from the disk cache without first loading all that Numba could compile.

    That is a third of the command's start. It takes Numba's inner names, so if those change,
    `compile` simply loads the kernel the slow way.
    """
    with suppress(AttributeError, TypeError, AssertionError):
        rtsys.initialize(version.targetctx)
        if cached := version._cache._load_overload(signature, version.targetctx):
            version.add_overload(cached)
