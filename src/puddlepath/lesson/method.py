"""The record that describes a teaching method."""

from collections.abc import Callable, Generator, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

from puddlepath.errors import TooLargeError
from puddlepath.grid import Cell, Grid, require_grid
from puddlepath.lesson.steps import Step
from puddlepath.messages import Message
from puddlepath.messages import explaining as words

MAX_SIDE = 200  # the recursions go m + n deep

Steps = Generator[Step, None, int]
Pairs = Iterable[Cell]
Table = dict[Cell, int]


class CodeLanguage(StrEnum):
    """A language that every method is written in."""

    PYTHON = "python"
    JAVA = "java"
    CPP = "cpp"
    JAVASCRIPT = "javascript"


@dataclass(frozen=True, kw_only=True)
class Method:
    """One way to count the routes, and all that the lesson says of it."""

    id: str
    solution: Callable[[int, int, Pairs], Steps]  # yields its steps, and returns the answer
    translations: Mapping[CodeLanguage, str]  # the same solution in the other languages
    name: Message
    idea: Message
    rule: Message  # its recurrence
    law: Message  # what its work grows with
    recursive: bool = False  # it walks a route, and its work is calls, not cells filled
    has_queue: bool = False
    padding: Callable[[int, int], Table] | None = None  # what it keeps in row 0 and column 0
    # For a method that enters a cell once for each route to it, and so may never end: a quick
    # method that leaves the same table.
    finished_by: "Method | None" = None
    max_steps: int = 50_000

    @property
    def revisits(self) -> bool:
        """Whether it enters a cell again and again, which the lesson then counts."""
        return self.finished_by is not None

    def run(self, grid: Grid, most: int | None = None) -> tuple[list[Step], int | None]:
        """Return up to `most` steps, and the answer if the method got that far."""
        require_grid(grid)
        if max(grid.width, grid.height) > MAX_SIDE:
            problem = words.TOO_LARGE(width=grid.width, height=grid.height, limit=MAX_SIDE)
            raise TooLargeError(problem)
        answer = None

        def keeping_the_answer() -> Generator[Step, None, None]:
            nonlocal answer
            answer = yield from self.solution(grid.width, grid.height, grid.puddles)

        steps = list(islice(keeping_the_answer(), most))
        return steps, answer
