"""What a method does in one step, and the state that a run of steps leaves."""

from collections import Counter, deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from puddlepath.grid import Cell


class Step(NamedTuple):
    """Something that happens at (x, y): `value` is written there, if any, made from `terms`."""

    kind: str
    x: int
    y: int
    value: int | None = None
    terms: tuple[int, ...] = ()


class Kind(NamedTuple):
    """How a kind of step changes the state. The page replays from this same table."""

    effect: str = ""  # the route grows or shrinks ("push", "pop"), or the queue ("put", "take")
    work: int = 0  # calls made or cells filled
    reads: tuple[Cell, ...] = ()  # the neighbours that it reads, as offsets


_AHEAD, _BEHIND = ((0, 1), (1, 0)), ((0, -1), (-1, 0))

KINDS = {
    "enter": Kind("push", 1),
    "call": Kind("push", 1),
    "hit": Kind("", 1),
    "school": Kind("pop"),
    "return": Kind("pop", 0, _AHEAD),
    "store": Kind("pop", 0, _AHEAD),
    "dead-end": Kind("pop"),
    "puddle": Kind(),
    "sum": Kind("", 1, _BEHIND),
    "border-puddle": Kind(),
    "border": Kind("", 1),
    "cut-off": Kind("", 1),
    "both-blocked": Kind("", 1, _BEHIND),
    "left-blocked": Kind("", 1, _BEHIND[:1]),
    "up-blocked": Kind("", 1, _BEHIND[1:]),
    "neither-blocked": Kind("", 1, _BEHIND),
    "start": Kind("put", 1),
    "take": Kind("take"),
    "first-down": Kind("put", 1, _BEHIND[:1]),
    "first-right": Kind("put", 1, _BEHIND[1:]),
    "again": Kind("", 0, _BEHIND[:1]),  # the left neighbour leaves the queue first, so from above
}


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
        cell, (effect, work, _) = (step.x, step.y), KINDS[step.kind]
        state.work += work
        if step.value is not None:
            state.values[cell] = step.value
        match effect:
            case "push":
                state.route.append(cell)
                state.visits[cell] += 1
            case "pop":
                state.route.pop()
            case "put":
                state.queue.append(cell)
            case "take":
                state.queue.popleft()
    return state
