"""What an engine is, and the words in which it states its cost."""

import math
from collections.abc import Callable
from typing import NamedTuple

from puddlepath.counting import modulus
from puddlepath.grid import Grid
from puddlepath.messages import Message

NS = 1e-9  # seconds
US = 1e-6

LEAST_WORK_FOR_A_THREAD = 1000 * US
DECIMAL_STEP = 2 * NS  # writing b bits in decimal takes b·log(b) of these


class Job(NamedTuple):
    """A count to make."""

    grid: Grid
    mod: int | None
    threads: int  # the most that it may use
    supposed_puddles: int | None = None  # to plan for, in place of the grid's own

    @property
    def puddles(self) -> int:
        """How many puddles to plan for."""
        return len(self.grid.puddles) if self.supposed_puddles is None else self.supposed_puddles

    @property
    def moves(self) -> int:
        """The length of a route, and so the largest number whose factorial is needed."""
        return self.grid.width + self.grid.height - 2

    @property
    def parts(self) -> tuple[modulus.Part, ...]:
        """The modulus in parts; none if the count is exact or the modulus resists factoring."""
        return modulus.split(self.mod, self.moves) if self.mod else ()


class Cost(NamedTuple):
    """An engine's estimate for a job."""

    seconds: float
    memory: float  # bytes
    threads: int = 1
    interruptible: bool = True  # false if one call into a library can hold off Ctrl-C for long

    def plus(self, seconds: float) -> "Cost":
        """Return this cost, made longer."""
        return Cost(self.seconds + seconds, self.memory, self.threads, self.interruptible)


class Engine(NamedTuple):
    """One way to count."""

    name: str
    method: str  # what a user forces to get it
    words: Message  # its line under `count -v`, which may name {threads}
    serves: Callable[[Job], bool]
    cost: Callable[[Job], Cost]  # of a job that it serves, with the kernels already loaded
    run: Callable[[Job], int]
    start_up: float = 0  # seconds that any job takes on top of `cost`, planning included
    compiled: bool = False  # whether it needs Numba
    limit: Message | None = None  # what to say if its method is forced on a job it cannot serve


def serves_all(job: Job) -> bool:
    """Accept any job."""
    return True


def threads_for(job: Job, seconds: float, most: float = math.inf) -> int:
    """Return how many threads repay their start on `seconds` of work, up to `most`."""
    return max(1, int(min(job.threads, most, seconds / LEAST_WORK_FOR_A_THREAD)))


def count_bits(width: int, height: int) -> float:
    """Return a close upper bound on the bits in a dry grid's count.

    C(a + b, a) · a^a · b^b is one term in the expansion of (a + b)^(a + b), so the binomial is
    at most (1 + b/a)^a · (1 + a/b)^b.
    """
    a, b = width - 1, height - 1
    if a == 0 or b == 0:
        return 0
    return (a * math.log1p(b / a) + b * math.log1p(a / b)) / math.log(2)


def printing_seconds(job: Job, bits: float) -> float:
    """Return the time to write an exact count of `bits` in decimal."""
    return 0 if job.mod else DECIMAL_STEP * bits * math.log2(bits + 2)
