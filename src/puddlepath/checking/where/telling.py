"""Sentences on one entry of a table."""

from puddlepath.checking.recording import Act
from puddlepath.checking.where.study import Study
from puddlepath.checking.where.table import Entry, Table
from puddlepath.messages import Text, printable
from puddlepath.messages import where as words

LONGEST_VALUE = 40


def shown(value: str) -> str:
    """Return a solution's own text, short and safe to print."""
    short = value if len(value) <= LONGEST_VALUE else value[:LONGEST_VALUE] + "..."
    return short if short.isdecimal() else printable(short)  # a table has thousands of numbers


def what_happened(study: Study, table: Table, entry: Entry) -> Text:
    """Say which line gave a cell its value, or found it there."""
    event = table.origin(entry)
    message = {Act.WRITE: words.WROTE, Act.RETURN: words.RETURNED_FOR, Act.READ: words.FOUND}
    return message[event.act](
        line=event.line, value=shown(event.value), cell=study.name(entry.cell)
    )


def what_belongs(table: Table, entry: Entry) -> Text:
    """Say how many routes a cell has."""
    count = table.counts[entry.cell]
    if entry.cell == table.layout.start(table.run.case) and count == 1:
        return words.STARTS_AT_ONE()
    if count != table.problem.reduce(count):
        return words.MANY_ROUTES(count=count, remainder=table.problem.reduce(count))
    none, one, several = words.TO_SCHOOL if table.layout.from_school else words.FROM_HOME
    if count > 1:
        return several(count=count)
    return one() if count else none()


def first_wrong(study: Study) -> list[Text]:
    """Tell of the first wrong cell, if there is one."""
    table, entry = study.table, study.first_wrong
    if table is None or entry is None:
        return []
    return [what_happened(study, table, entry), what_belongs(table, entry)]
