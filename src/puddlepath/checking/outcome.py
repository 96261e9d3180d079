"""How a solution's run on one case ended."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from puddlepath.problems import Case


class Ending(StrEnum):
    """What happened. The strings are the words that a harness sends."""

    NUMBER = "number"  # it returned a whole number
    OTHER = "other"  # it returned something else
    ERROR = "error"  # it threw
    DIED = "died"  # its process ended
    MEMORY = "memory"  # it ran out of memory
    SLOW = "slow"  # it ran out of CPU time
    STUCK = "stuck"  # it waited without working
    INPUT = "input"  # a top-level statement asked for input, or a function threw after doing so
    MISSING = "missing"  # while loading: there is no function to call


class Cause(Enum):
    """What lies behind a crash or an odd result, in words that hold for every language."""

    BAD_INDEX = auto()
    BAD_OPERAND = auto()  # arithmetic on something that is no number
    DIVISION_BY_ZERO = auto()
    ENDLESS_RECURSION = auto()
    EXIT = auto()
    HUGE = auto()  # a whole number of hundreds of digits
    NO_RETURN = auto()
    NOT_A_NUMBER = auto()  # NaN
    NOTHING = auto()  # a value that stands for no answer, such as false
    OVERFLOW = auto()  # of a signed integer, where that ends the program
    READS_INPUT = auto()
    REFUSED = auto()  # it tried what a confined solution may not, such as writing elsewhere
    SEGFAULT = auto()
    UNKNOWN_NAME = auto()


@dataclass(frozen=True)
class Outcome:
    """`text` is the result or the error. `line` is the solution's own, or 0 if unknown."""

    ending: Ending
    text: str = ""
    seconds: float = 0
    line: int = 0
    cause: Cause | None = None
    index: int | None = None  # the one that was out of range, if the runtime said

    @property
    def number(self) -> int | None:
        """The result, if it is a whole number."""
        return int(self.text) if self.ending is Ending.NUMBER else None

    @property
    def returned(self) -> bool:
        """Whether the solution gave a result of any type."""
        return self.ending in (Ending.NUMBER, Ending.OTHER)

    @property
    def exhausted(self) -> bool:
        """Whether the solution ran out of time or memory."""
        return self.ending in (Ending.SLOW, Ending.STUCK, Ending.MEMORY)

    def agrees_with(self, other: "Outcome") -> bool:
        """Tell whether two runs gave the same number, or ended without one in the same way."""
        return (self.returned, self.number) == (other.returned, other.number)


Results = dict[Case, Outcome]
