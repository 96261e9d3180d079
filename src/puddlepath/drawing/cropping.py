"""The one rule for a grid that does not fit: keep the rows and columns nearest to what matters."""

from collections.abc import Sequence
from itertools import pairwise

Window = list[int | None]  # the indexes that are shown, with None where some are left out


def window(first: int, last: int, centres: Sequence[int], room: int) -> Window:
    """Pick at most `room` of the indexes from `first` to `last`, counting each gap as one."""
    indexes = range(first, last + 1)
    if len(indexes) <= room:
        return list(indexes)
    nearest_first = sorted(indexes, key=lambda i: min(abs(i - centre) for centre in centres))
    for kept in range(room, 0, -1):
        shown = _with_gaps(sorted({*nearest_first[:kept], *centres}))
        if len(shown) <= room:
            break
    return shown


def around(centre: int, last: int, room: int) -> list[int]:
    """Pick them round one index, which leaves no gap."""
    return [index for index in window(1, last, [centre], room) if index is not None]


def _with_gaps(indexes: list[int]) -> Window:
    shown: Window = [indexes[0]]
    for before, index in pairwise(indexes):
        if index > before + 1:
            shown.append(None)
        shown.append(index)
    return shown
