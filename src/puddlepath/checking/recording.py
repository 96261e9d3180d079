"""What a solution did inside, on one case."""

from dataclasses import dataclass
from typing import NamedTuple


class Write(NamedTuple):
    """A line stored `value` in `name[indexes[0]][indexes[1]]...`."""

    line: int
    name: str
    indexes: tuple[int, ...]
    value: str


@dataclass(frozen=True)
class Recording:
    """The writes to arrays and dictionaries, in order."""

    writes: list[Write]
