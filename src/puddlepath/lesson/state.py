"""The state that a run of steps leaves."""

from collections import Counter, deque
from collections.abc import Iterable
from dataclasses import dataclass, field

from puddlepath.grid import Cell
from puddlepath.lesson.steps import RULES, Effect, Step


@dataclass
class State:
    """A method's memory after some steps."""

    values: dict[Cell, int] = field(default_factory=dict)
    route: list[Cell] = field(default_factory=list)
    queue: deque[Cell] = field(default_factory=deque)
    visits: Counter[Cell] = field(default_factory=Counter)
    work: int = 0


def replay(steps: Iterable[Step]) -> State:
    """Return the state after these steps."""
    state = State()
    for step in steps:
        rule = RULES[step.kind]
        state.work += rule.work
        if step.value is not None:
            state.values[step.cell] = step.value
        match rule.effect:
            case Effect.PUSH:
                state.route.append(step.cell)
                state.visits[step.cell] += 1
            case Effect.POP:
                state.route.pop()
            case Effect.PUT:
                state.queue.append(step.cell)
            case Effect.TAKE:
                state.queue.popleft()
    return state


def as_table(values: dict[Cell, int], width: int, height: int) -> list[list[int | None]]:
    """Lay values out in rows, top first."""
    return [[values.get((x, y)) for x in range(1, width + 1)] for y in range(1, height + 1)]
