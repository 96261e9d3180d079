"""Sentences on one entry of a table."""

from collections.abc import Sequence
from typing import NamedTuple

from puddlepath.checking.recording import Act
from puddlepath.checking.table.own_table import Entry, OwnTable
from puddlepath.messages import Text, printable
from puddlepath.messages import where as words

LONGEST_VALUE = 40


class Sighting(NamedTuple):
    """A line, and what was seen of it. `fault` replaces the table's own first wrong entry."""

    line: int
    facts: Sequence[Text]
    fault: Entry | None = None


def shown(value: str) -> str:
    """Return a solution's own text, short and safe to print."""
    short = value if len(value) <= LONGEST_VALUE else value[:LONGEST_VALUE] + "..."
    return short if short.isdecimal() else printable(short)  # a table has thousands of numbers


def what_happened(table: OwnTable, entry: Entry) -> Text:
    """Say which line gave a cell its value, or found it there."""
    event = table.origin(entry)
    message = {Act.WRITE: words.WROTE, Act.RETURN: words.RETURNED_FOR, Act.READ: words.FOUND}
    return message[event.act](
        line=event.line, value=shown(event.value), cell=table.problem.name_cell(entry.cell)
    )


def what_belongs(table: OwnTable, entry: Entry) -> Text:
    """Say how many routes a cell has."""
    count = table.counts[entry.cell]
    if entry.cell in table.run.case.puddles:
        return words.IS_BLOCKED()
    if entry.cell == table.layout.start(table.run.case) and count == 1:
        return words.STARTS_AT_ONE()
    if count != table.problem.reduce(count):
        return words.MANY_ROUTES(count=count, remainder=table.problem.reduce(count))
    none, one, several = words.TO_SCHOOL if table.layout.from_school else words.FROM_HOME
    if count > 1:
        return several(count=count)
    return one() if count else none()


def first_wrong(table: OwnTable | None) -> list[Text]:
    """Tell of the first wrong cell, if there is one."""
    if table is None or table.first_wrong is None:
        return []
    return [what_happened(table, table.first_wrong), what_belongs(table, table.first_wrong)]
