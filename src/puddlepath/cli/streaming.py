"""`count` on a large map, from a file or a pipe, without holding it."""

import os
import sys
from argparse import Namespace
from contextlib import ExitStack

from puddlepath import machine
from puddlepath.counting.engines import wavefront
from puddlepath.counting.planner import AUTO, checked_modulus
from puddlepath.files import naming, read_stream
from puddlepath.messages import reading as words
from puddlepath.reading import streams
from puddlepath.reading.source import MAX_BYTES


def count_or_read(arguments: Namespace, mod: int | None) -> streams.Counted | str | None:
    """Count the grid if it is a large plain map. Or else return any text that had to be read."""
    name, *others = arguments.grid
    if others or not _asks_only_for_the_count(arguments, mod) or not _may_be_large(name):
        return None
    assert mod is not None
    threads = machine.threads(arguments.threads)
    with ExitStack() as cleanup:
        cleanup.enter_context(naming(words.STDIN() if name == "-" else name))
        stream = sys.stdin.buffer if name == "-" else cleanup.enter_context(open(name, "rb"))
        result = streams.count_or_hand_back(stream, mod, threads)
        if isinstance(result, streams.Counted):
            return result
        if name != "-" and os.path.isfile(name):
            return None  # the usual reader can open it again
        return read_stream(stream, MAX_BYTES, result)


def _asks_only_for_the_count(arguments: Namespace, mod: int | None) -> bool:
    if arguments.start or arguments.end or arguments.via or arguments.problem:
        return False
    if arguments.format not in (None, "map") or arguments.flooded is not None:
        return False
    if arguments.method not in (AUTO, wavefront.ENGINE.method) or not machine.has_numba():
        return False
    return wavefront.serves_modulus(checked_modulus(mod)) and mod != 1


def _may_be_large(name: str) -> bool:
    if name == "-":
        return sys.stdin is not None and not sys.stdin.isatty()
    if os.path.isdir(name) or not os.access(name, os.R_OK):
        return False
    return not os.path.isfile(name) or os.path.getsize(name) >= streams.HEAD_BYTES
