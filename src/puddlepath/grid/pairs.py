"""Puddles as callers list them: (x, y) pairs, checked against the grid's size."""

from collections.abc import Mapping, Set
from itertools import chain
from typing import Any

from puddlepath.arguments import whole
from puddlepath.errors import InputError
from puddlepath.grid.puddles import Cell, PuddleList
from puddlepath.messages import grid as words
from puddlepath.messages import quote


def from_pairs(width: int, height: int, puddles: Any) -> PuddleList:
    """Check the pairs, and keep each puddle once, in row order."""
    cells = _cells(puddles)
    for x, y in cells:
        if not (0 < x <= width and 0 < y <= height):
            problem = words.OFF_GRID(x=quote(x), y=quote(y), width=width, height=height)
            if all(0 < y <= width and 0 < x <= height for x, y in cells):
                problem = words.SWAP(problem=problem)
            raise InputError(problem)
    positions = {(y - 1) * width + x - 1 for x, y in cells}
    return PuddleList(width, height, tuple(sorted(positions)))


def _cells(puddles: Any) -> list[Cell]:
    if hasattr(puddles, "tolist"):
        puddles = puddles.tolist()
    if isinstance(puddles, str | bytes | Mapping) or not hasattr(puddles, "__iter__"):
        raise InputError(words.NOT_LIST(value=quote(puddles)))
    pairs = list(puddles)
    if len(pairs) == 1 and isinstance(pairs[0], list | tuple) and not pairs[0]:
        return []  # the judge writes no puddles as [[]]
    if _are_plain(pairs):
        return pairs
    return [_cell(pair, number) for number, pair in enumerate(pairs, 1)]


def _are_plain(pairs: list[Any]) -> bool:
    """Tell, without a Python loop, whether each is a list or tuple of two ints."""
    shaped = set(map(type, pairs)) <= {list, tuple} and set(map(len, pairs)) == {2}
    return shaped and set(map(type, chain.from_iterable(pairs))) == {int}


def _cell(pair: Any, number: int) -> Cell:
    try:
        if not isinstance(pair, Set | Mapping | bytes):  # these unpack, but are not pairs
            x, y = pair
            return whole(x, "x"), whole(y, "y")
    except (TypeError, ValueError):
        pass
    raise InputError(words.NOT_PAIR(number=number, value=quote(pair)))
