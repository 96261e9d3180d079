"""Lines of a solution, as a report or a picture quotes them."""

from typing import NamedTuple

from puddlepath.messages import printable

LONGEST_LINE = 200


class Excerpt(NamedTuple):
    """Lines of the solution by number, of which some are to be looked at."""

    lines: dict[int, str]
    marked: list[int]


def safe(line: str, longest: int = LONGEST_LINE) -> str:
    """Return a line of the solution's own, short and fit to print."""
    line = line.expandtabs(4).rstrip()
    return printable(line if len(line) <= longest else line[:longest] + "...")
