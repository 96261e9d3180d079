"""Text to Grid. Every reader gets a try, and the text must have exactly one meaning."""

import re
from collections.abc import Callable

from puddlepath.arguments import one_of
from puddlepath.errors import InputError
from puddlepath.grid import Grid
from puddlepath.messages import quote, say
from puddlepath.reading.cells import read_cells
from puddlepath.reading.programmers import read_programmers
from puddlepath.reading.source import Source
from puddlepath.reading.tables import read_map, read_matrix

READERS: dict[str, Callable[[Source], Grid]] = {
    "programmers": read_programmers,
    "map": read_map,
    "matrix": read_matrix,
    "cells": read_cells,
}


def parse(text: str, *, format: str | None = None) -> Grid:
    """Read a grid from text in one of the formats: programmers, map, matrix or cells.

    The format is detected unless given. Raises InputError if the text is malformed or has two
    meanings.
    """
    if not isinstance(text, str):
        raise InputError(say("reading.not-text", value=quote(text)))
    return read(Source(text), format)


def read(source: Source, format: str | None) -> Grid:
    """Read `source` in the given format, or in the only one that fits."""
    if format is not None:
        return READERS[one_of(format, "format", READERS)](source)
    grids, problems = {}, {}
    for name, reader in READERS.items():
        try:
            grids[name] = reader(source)
        except InputError as problem:
            problems[name] = problem.with_traceback(None)
    if not grids:
        raise problems[_likeliest(source)]
    (first, grid), *others = grids.items()
    for second, other in others:
        if other != grid:
            one, two = f"{grid.width}×{grid.height}", f"{other.width}×{other.height}"
            raise InputError(say("reading.ambiguous", first=first, second=second, one=one, two=two))
    return grid


def _likeliest(source: Source) -> str:
    """Name the format whose complaint will help most. This never decides a grid."""
    head = [line[:200] for _, line in source.head(8)]
    text = "\n".join(head)
    if any(re.fullmatch(r"[^\d=]*[.#*xX][^\d=]*|\d?[.#*]{2,}.*", line) for line in head[:2]):
        return "map"
    named = r"(?i)(input\W*)?(\W*(obstacle_?grid|grid|matrix|(np\.)?array)\b|[\[{]\s*[\[{])"
    if re.match(named, text) or re.match(r"[,;]|[01]{2,}\n[01]{2,}", text):
        return "matrix"
    if re.search(r"[\[{(=]", text) or re.match(r"\S+\s+[^\s,]+\s+\S+,\S", head[0]):
        return "programmers"
    if re.match(r"(?![01] [01] [01]\n)\d+ \d+ \d+\n\d+ \d+(\n|$)", text):
        return "cells"
    numbers = re.findall(r"[^\s,;]+", "\n".join(head[1:]) or text)
    mostly_bits = 4 * sum(number in ("0", "1") for number in numbers) >= 3 * len(numbers)
    if mostly_bits and ("0" in numbers or len(numbers) > 2 * len(head)):
        return "matrix"
    if len(head) == 1:
        return "cells" if re.fullmatch(r"\d+\s+\d+\s+\d+", text) else "programmers"
    return "matrix" if re.match(r"0\b\W+[01]\b", text) else "cells"
