"""Memory that a C++ solution may read before it sets it: what to fill it with."""

import re

from puddlepath.languages.tokens import code_only

_MALLOC = re.compile(r"\b(malloc|realloc)\b")


def pattern_environment(source: str) -> dict[str, str]:
    """Return the environment in which the heap starts with the same pattern as the stack."""
    return _malloc_filled_with(0xFE, source)


def cleared_environment(source: str) -> dict[str, str]:
    """Return the environment in which the heap starts with 0."""
    return {"PUDDLEPATH_CLEARED": "1", **_malloc_filled_with(0, source)}


def _malloc_filled_with(byte: int, source: str) -> dict[str, str]:
    """glibc fills with the complement of `perturb`, except blocks from its thread cache."""
    if not _MALLOC.search(code_only(source, "cpp")):
        return {}
    return {"GLIBC_TUNABLES": f"glibc.malloc.perturb={byte ^ 0xFF}:glibc.malloc.tcache_count=0"}
