"""What this process may use: cores, memory and Numba."""

import math
import os
import sys
from functools import cache
from importlib.util import find_spec

from puddlepath.arguments import whole

THREADS_VARIABLE = "PUDDLEPATH_THREADS"
MAX_DIGITS = 9  # of its value


def threads(cap: int | None) -> int:
    """Return the cores at hand, capped by `cap` or else by the environment."""
    if cap is not None:
        return min(_cores(), whole(cap, "threads", least=1))
    text = os.environ.get(THREADS_VARIABLE, "").strip()
    if not text:
        return _cores()
    is_number = text.isdecimal() and len(text) <= MAX_DIGITS
    return min(_cores(), whole(int(text) if is_number else text, THREADS_VARIABLE, least=1))


def free_memory() -> int:
    """Return the bytes that a job may take."""
    import psutil

    return min([psutil.virtual_memory().available, *_container_limit("memory.max")])


def room_for(memory_each: int) -> int:
    """Return how many processes may run side by side, by the cores and by the memory."""
    return max(1, min(threads(None), free_memory() // memory_each))


@cache
def has_numba() -> bool:
    """Tell whether Numba is installed, without loading it."""
    return find_spec("numba") is not None


def kernels_loaded() -> bool:
    """Tell whether the kernels' load time has already been paid."""
    return "puddlepath.counting.kernels.loading" in sys.modules


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return min(len(os.sched_getaffinity(0)), _container_cores())
    return os.cpu_count() or 1


@cache
def _container_cores() -> int:
    limit = _container_limit("cpu.max")
    if len(limit) != 2:
        return sys.maxsize
    quota, period = limit
    return math.ceil(quota / period)


def _container_limit(name: str) -> list[int]:
    try:
        with open(f"/sys/fs/cgroup/{name}", encoding="ascii") as file:
            return [int(word) for word in file.read().split()]
    except (OSError, ValueError):  # no container, or "max"
        return []
