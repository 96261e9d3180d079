"""Errors that are this computer's fault, and must never be blamed on a solution."""

import os
import sys

from puddlepath.errors import ToolchainError
from puddlepath.messages import printable, quote
from puddlepath.messages import running as words
from puddlepath.messages.programs import NOT_INSTALLED
from puddlepath.running.private_paths import without_paths

LONGEST_CAUSE = 300  # characters of a broken tool's own words


def not_installed(library: str) -> ToolchainError:
    """Return the error for a library that the judge may well have, so that no code is blamed."""
    return ToolchainError(NOT_INSTALLED(name=quote(library)))


def broken(tool: str, said: str) -> ToolchainError:
    """Return the error for a tool that fails through no fault of the solution."""
    cause = printable(" ".join(without_paths(said).split())[:LONGEST_CAUSE])
    name = printable(os.path.basename(tool))
    if limit := _address_space_limit():
        return ToolchainError(words.NO_ROOM(tool=name, mib=limit >> 20, cause=cause))
    return ToolchainError(words.BROKEN(tool=name, cause=cause))


def _address_space_limit() -> int | None:
    """Return the bytes that `ulimit -v` allows, if it is set."""
    if sys.platform != "win32":
        import resource

        limit, _ = resource.getrlimit(resource.RLIMIT_AS)
        if limit != resource.RLIM_INFINITY:
            return limit
    return None
