"""Ways to name a point in a run, besides its number of steps."""

from enum import StrEnum

from puddlepath.errors import InputError
from puddlepath.lesson.steps import StepKind
from puddlepath.lesson.trace import Trace
from puddlepath.messages import explaining as words
from puddlepath.messages import quote

_ON_THE_BORDER = {StepKind.BORDER, StepKind.BORDER_PUDDLE, StepKind.CUT_OFF}


class Stage(StrEnum):
    """A point that write-ups of this problem often picture."""

    PUDDLES = "puddles"  # only the puddles are marked
    BORDERS = "borders"  # the first row and column are done


def steps_until(trace: Trace, stage: Stage | int) -> int:
    """Return how many steps lead to a stage. A negative number counts back: -1 is the last."""
    total = len(trace.steps)
    if stage is Stage.PUDDLES:
        return 0
    if stage is Stage.BORDERS:
        on_the_border = sum(step.kind in _ON_THE_BORDER for step in trace.steps)
        if not on_the_border:
            raise InputError(words.NO_BORDERS())
        return on_the_border
    return counted_from_the_start(stage, total)


def counted_from_the_start(stage: int, total: int) -> int:
    """Return a number of steps, which may count back from `total`."""
    number = total + 1 + stage if stage < 0 else stage
    if not 0 <= number <= total:
        raise InputError(words.STEP_RANGE(step=quote(stage), steps=total))
    return number
