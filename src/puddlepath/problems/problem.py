"""What a check needs to know of one judge's problem."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from puddlepath.grid import Cell
from puddlepath.messages import Message
from puddlepath.problems.case import Case
from puddlepath.problems.judge import Judge
from puddlepath.problems.limits import Limits
from puddlepath.problems.notation import Notation
from puddlepath.problems.suites.suite import Suite


class Parameter(Enum):
    """What a judge passes to a function."""

    COLUMNS = auto()
    ROWS = auto()
    PUDDLES = auto()  # a list of [x, y]
    MATRIX = auto()  # a list of rows, with 1 for a puddle and 0 for a dry cell


@dataclass(frozen=True, kw_only=True)
class Call:
    """The function that a judge calls."""

    name: str
    parameters: dict[str, Parameter]  # by their names in the judge's template
    in_class: bool = False  # in Python and C++ too, it is a method of a class Solution

    def __str__(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})"


@dataclass(frozen=True, kw_only=True, eq=False)
class Problem:
    """A judge's rules."""

    id: str
    judge: Judge
    title: str
    limits: Limits
    modulus: int | None  # None: the answer is the count itself
    time_limit: float  # CPU seconds for one case
    call: Call | None  # None: a program that reads standard input and prints the answer
    notation: Notation
    puddle: Message | None = None  # this judge's word for one, if it has another
    make_suite: Callable[[Limits], Suite]

    def __reduce__(self) -> tuple[Callable[[str], "Problem"], tuple[str]]:
        """Go to another process by name, since there is one record for each problem."""
        from puddlepath.problems.lookup import problem_named

        return problem_named, (self.id,)

    @cached_property
    def suite(self) -> Suite:
        """The cases that a solution is tried on."""
        return self.make_suite(self.limits)

    @property
    def function(self) -> Call:
        """The call, for code that serves only the judges that make one."""
        assert self.call is not None, f"{self.id} runs a program"
        return self.call

    def has_modulus(self) -> bool:
        """Tell whether it asks for a remainder."""
        return self.modulus is not None

    def has_puddles(self) -> bool:
        """Tell whether its grids can have puddles."""
        return self.limits.max_puddles != 0

    def has_table(self) -> bool:
        """Tell whether a table can solve it."""
        return not Case(self.limits.max_side, self.limits.max_side).is_vast

    def has_table_and_puddles(self) -> bool:
        """Tell whether a solution would mark puddles in a table."""
        return self.has_table() and self.has_puddles()

    def passes(self, parameter: Parameter) -> bool:
        """Tell whether the judge calls a function with this among its arguments."""
        return self.call is not None and parameter in self.call.parameters.values()

    def is_legal(self, case: Case) -> bool:
        """Tell whether the problem's statement allows this input."""
        return self.limits.allows(case)

    def answer(self, case: Case) -> int:
        """Return what the judge expects."""
        return case.routes(self.modulus)

    def reduce(self, count: int) -> int:
        """Return a count as this judge wants it."""
        return count if self.modulus is None else count % self.modulus

    def write(self, case: Case) -> str:
        """Write an input as this judge does."""
        return self.notation.write(case)

    def name_cell(self, cell: Cell) -> str:
        """Name the cell (x, y) as this judge does."""
        return self.notation.name_cell(cell)
