"""What this process may use: cores, memory and Numba."""

import math
import os
import sys
from functools import cache
from importlib.util import find_spec

from puddlepath.arguments import whole

THREADS_VARIABLE = "PUDDLEPATH_THREADS"


def threads(cap: int | None) -> int:
    """Return the cores at hand, capped by `cap` or else by the environment."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    cores = int(min(usable or 1, _container_cores()))
    if cap is not None:
        return min(cores, whole(cap, "threads", least=1))
    if text := os.environ.get(THREADS_VARIABLE, "").strip():
        number = int(text) if text.isdecimal() and len(text) < 10 else text
        return min(cores, whole(number, THREADS_VARIABLE, least=1))
    return cores


def free_memory() -> int:
    """Return the bytes that a job may take."""
    import psutil

    return min([psutil.virtual_memory().available, *_container_limit("memory.max")])


@cache
def has_numba() -> bool:
    """Tell whether Numba is installed, without loading it."""
    return find_spec("numba") is not None


def kernels_loaded() -> bool:
    """Tell whether Numba's load time has already been paid."""
    return "puddlepath.counting.kernels.jit" in sys.modules


@cache
def _container_cores() -> float:
    quota = _container_limit("cpu.max")
    return math.ceil(quota[0] / quota[1]) if len(quota) == 2 else math.inf


def _container_limit(name: str) -> list[int]:
    try:
        with open(f"/sys/fs/cgroup/{name}", encoding="ascii") as file:
            return [int(word) for word in file.read().split()]
    except (OSError, ValueError):  # no container, or "max"
        return []
