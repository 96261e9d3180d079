"""How each judge writes an input, and how it speaks of cells and sides."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from puddlepath.grid import Cell
from puddlepath.messages import Message
from puddlepath.messages import problems as words
from puddlepath.problems.case import Case


class Axes(NamedTuple):
    """How the rows and columns of a drawn grid are labelled."""

    corner: str
    first: int  # the number of the first row and column

    def label(self, place: int) -> str:
        """Number a row or a column, which is given from 1."""
        return str(place - 1 + self.first)


Y_AND_X = Axes("y\\x", first=1)
INDEXES = Axes("i\\j", first=0)
ROW_AND_COLUMN = Axes("r\\c", first=1)


@dataclass(frozen=True, kw_only=True)
class Notation:
    """One way to write a grid."""

    format: str  # the name by which `parse` reads it
    write: Callable[[Case], str]
    name_cell: Callable[[Cell], str]
    size: Message  # with the blanks {columns} and {rows}
    axes: Axes = ROW_AND_COLUMN


def _row_and_column(cell: Cell) -> str:
    return words.ROW_AND_COLUMN(row=cell[1], column=cell[0])


def _indexes(cell: Cell) -> str:
    return f"[{cell[1] - 1}][{cell[0] - 1}]"


def _write_matrix(case: Case) -> str:
    return "obstacleGrid = " + json.dumps(case.matrix(), separators=(",", ":"))


def _write_map(header: str, puddle: str, case: Case) -> str:
    rows = ["".join(puddle if wet else "." for wet in row) for row in case.matrix()]
    return "\n".join([header.format(rows=case.n, columns=case.m), *rows]) + "\n"


def _write_cells(header: str, case: Case) -> str:
    first = header.format(rows=case.n, columns=case.m, puddles=len(case.puddles))
    return "\n".join([first, *(f"{y} {x}" for x, y in case.puddles)]) + "\n"


ARGUMENTS = Notation(
    format="programmers",
    write=lambda case: f"{case.m}, {case.n}, {case.pairs}",
    name_cell=lambda cell: f"({cell[0]}, {cell[1]})",
    size=words.M_IS_COLUMNS,
    axes=Y_AND_X,
)
TWO_SIDES = Notation(
    format="programmers",
    write=lambda case: f"m = {case.n}, n = {case.m}",
    name_cell=_indexes,
    size=words.M_IS_ROWS,
    axes=INDEXES,
)
MATRIX = Notation(
    format="matrix",
    write=_write_matrix,
    name_cell=_indexes,
    size=words.ROWS_AND_COLUMNS,
    axes=INDEXES,
)


def character_map(header: str, puddle: str) -> Notation:
    """Return the notation of a header, then a line of characters for each row."""
    write = partial(_write_map, header, puddle)
    return Notation(
        format="map", write=write, name_cell=_row_and_column, size=words.ROWS_AND_COLUMNS
    )


def list_of_cells(header: str) -> Notation:
    """Return the notation of a header, then a line "row column" for each puddle."""
    write = partial(_write_cells, header)
    return Notation(
        format="cells", write=write, name_cell=_row_and_column, size=words.ROWS_AND_COLUMNS
    )
