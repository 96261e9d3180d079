"""What a method does in one step, and what each kind of step means."""

from enum import StrEnum
from typing import NamedTuple

from puddlepath.grid import MOD, Cell
from puddlepath.grid.moves import DOWN, LEFT, RIGHT, UP, Move
from puddlepath.messages import Message, Text
from puddlepath.messages import explaining as words


class StepKind(StrEnum):
    """A kind of step. `RULES` says what each one means."""

    ENTER = "enter"
    CALL = "call"
    HIT = "hit"
    SCHOOL = "school"
    RETURN = "return"
    STORE = "store"
    DEAD_END = "dead-end"
    PUDDLE = "puddle"
    SUM = "sum"
    BORDER_PUDDLE = "border-puddle"
    BORDER = "border"
    CUT_OFF = "cut-off"
    BOTH_BLOCKED = "both-blocked"
    LEFT_BLOCKED = "left-blocked"
    UP_BLOCKED = "up-blocked"
    NEITHER_BLOCKED = "neither-blocked"
    START = "start"
    TAKE = "take"
    FIRST_DOWN = "first-down"
    FIRST_RIGHT = "first-right"
    AGAIN = "again"
    # A run's last step is one of these.
    FINISH = "finish"
    REMAINDER = "remainder"
    MULTIPLE = "multiple"
    NO_ROUTE = "no-route"
    HOME_FLOODED = "home-flooded"
    SCHOOL_FLOODED = "school-flooded"
    CUT_SHORT = "cut-short"

    def __repr__(self) -> str:
        return repr(self.value)  # a printed Step reads as its JSON does


class Step(NamedTuple):
    """Something that happens at (x, y): `value` is written there, if any, made from `terms`."""

    kind: StepKind
    x: int
    y: int
    value: int | None = None
    terms: tuple[int, ...] = ()

    @property
    def cell(self) -> Cell:
        """The cell where it happens."""
        return self.x, self.y


class Effect(StrEnum):
    """What a step does to the route being walked, or to the queue."""

    NONE = "none"
    PUSH = "push"  # the route grows
    POP = "pop"  # the route shrinks
    PUT = "put"  # the queue grows
    TAKE = "take"  # the queue shrinks


class Rule(NamedTuple):
    """What a kind of step says, and how it changes the state. The page replays from these too."""

    caption: Message
    effect: Effect = Effect.NONE
    work: int = 0  # calls made or cells filled
    reads: tuple[Move, ...] = ()  # the neighbours that it reads
    closes: bool = False  # it ends the run, and says why the answer is what it is


RULES = {
    StepKind.ENTER: Rule(words.ENTER, Effect.PUSH, work=1),
    StepKind.CALL: Rule(words.CALL, Effect.PUSH, work=1),
    StepKind.HIT: Rule(words.HIT, work=1),
    StepKind.SCHOOL: Rule(words.SCHOOL, Effect.POP),
    StepKind.RETURN: Rule(words.RETURN, Effect.POP, reads=(DOWN, RIGHT)),
    StepKind.STORE: Rule(words.STORE, Effect.POP, reads=(DOWN, RIGHT)),
    StepKind.DEAD_END: Rule(words.DEAD_END, Effect.POP),
    StepKind.PUDDLE: Rule(words.PUDDLE),
    StepKind.SUM: Rule(words.SUM, work=1, reads=(UP, LEFT)),
    StepKind.BORDER_PUDDLE: Rule(words.BORDER_PUDDLE),
    StepKind.BORDER: Rule(words.BORDER, work=1),
    StepKind.CUT_OFF: Rule(words.CUT_OFF, work=1),
    StepKind.BOTH_BLOCKED: Rule(words.BOTH_BLOCKED, work=1, reads=(UP, LEFT)),
    StepKind.LEFT_BLOCKED: Rule(words.LEFT_BLOCKED, work=1, reads=(UP,)),
    StepKind.UP_BLOCKED: Rule(words.UP_BLOCKED, work=1, reads=(LEFT,)),
    StepKind.NEITHER_BLOCKED: Rule(words.NEITHER_BLOCKED, work=1, reads=(UP, LEFT)),
    StepKind.START: Rule(words.START, Effect.PUT, work=1),
    StepKind.TAKE: Rule(words.TAKE, Effect.TAKE),
    StepKind.FIRST_DOWN: Rule(words.FIRST_DOWN, Effect.PUT, work=1, reads=(UP,)),
    StepKind.FIRST_RIGHT: Rule(words.FIRST_RIGHT, Effect.PUT, work=1, reads=(LEFT,)),
    # A cell's left neighbour leaves the queue first, so the second to add is the one above.
    StepKind.AGAIN: Rule(words.AGAIN, reads=(UP,)),
    StepKind.FINISH: Rule(words.FINISH, closes=True),
    StepKind.REMAINDER: Rule(words.REMAINDER, closes=True),
    StepKind.MULTIPLE: Rule(words.MULTIPLE, closes=True),
    StepKind.NO_ROUTE: Rule(words.NO_ROUTE, closes=True),
    StepKind.HOME_FLOODED: Rule(words.HOME_FLOODED, closes=True),
    StepKind.SCHOOL_FLOODED: Rule(words.SCHOOL_FLOODED, closes=True),
    StepKind.CUT_SHORT: Rule(words.CUT_SHORT, closes=True),
}


def cells_read(step: Step) -> list[Cell]:
    """Return the neighbours that a step reads. Some may be puddles, or off the grid."""
    return [(step.x + right, step.y + down) for right, down in RULES[step.kind].reads]


def caption(step: Step, visits: int) -> Text:
    """Say what a step did, with its real numbers. Its cell has been entered `visits` times."""
    a, b = (*step.terms, 0, 0)[:2]
    sentence = RULES[step.kind].caption
    text = sentence(x=step.x, y=step.y, value=step.value, a=a, b=b, sum=a + b, visits=visits)
    if a + b >= MOD:
        return words.WRAPPED(caption=text, value=step.value)
    return text
