"""The marks that a cell can carry, and what the legend calls them."""

from enum import StrEnum

from puddlepath.messages import drawing as words
from puddlepath.messages.own_run import WRONG_CELL


class Mark(StrEnum):
    """A mark on a cell. A legend lists them in this order."""

    HOME = "home"
    SCHOOL = "school"
    PUDDLE = "puddle"
    PADDING = "padding"
    CURRENT = "current"
    SOURCE = "source"
    ROUTE = "route"
    QUEUED = "queued"
    WRONG = "wrong"
    VISITS = "visits"
    UNUSED = "unused"
    BOTTLENECK = "bottleneck"


LABELS = {
    Mark.HOME: words.HOME,
    Mark.SCHOOL: words.SCHOOL,
    Mark.PUDDLE: words.PUDDLE,
    Mark.PADDING: words.PADDING,
    Mark.CURRENT: words.CURRENT,
    Mark.SOURCE: words.SOURCE,
    Mark.ROUTE: words.ROUTE,
    Mark.QUEUED: words.QUEUED,
    Mark.WRONG: WRONG_CELL,
    Mark.VISITS: words.VISITS,
    Mark.UNUSED: words.UNUSED,
    Mark.BOTTLENECK: words.BOTTLENECK,
}
