"""Choose the few steps of a run that are worth asking about."""

from puddlepath.lesson.steps import StepKind, cells_read
from puddlepath.lesson.trace import Trace, grid_of

MAX_QUESTIONS = 8
LARGEST_ANSWER = 200  # the quiz is about the method, not about long sums


def questions(trace: Trace) -> list[int]:
    """Return the indexes of the steps to ask about, in order.

    No two ask the same thing. Each kind of step is asked once, and once more beside a puddle. The
    rest are spread over the run.
    """
    puddles = set(grid_of(trace).puddles)
    situations: dict[tuple[StepKind, bool], int] = {}  # each with the first step that meets it
    sums: dict[tuple[StepKind, int, tuple[int, ...]], int] = {}
    for index, step in enumerate(trace.steps):
        if step.value is not None and max([step.value, *step.terms]) <= LARGEST_ANSWER:
            beside_puddle = not puddles.isdisjoint(cells_read(step))
            situations.setdefault((step.kind, beside_puddle), index)
            sums.setdefault((step.kind, step.value, step.terms), index)
    needed = _spread(list(situations.values()), MAX_QUESTIONS)
    others = [index for index in sums.values() if index not in needed]
    return sorted(needed + _spread(others, MAX_QUESTIONS - len(needed)))


def _spread(indexes: list[int], most: int) -> list[int]:
    if len(indexes) <= most:
        return indexes
    return [indexes[i * len(indexes) // most] for i in range(most)]
