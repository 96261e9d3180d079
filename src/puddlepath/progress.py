"""How long work tells whoever is watching. The library itself prints nothing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from puddlepath.messages import Text

watcher: ContextVar[Callable[[float], None]] = ContextVar("watcher", default=lambda share: None)
on_compile: ContextVar[Callable[[], None]] = ContextVar("on_compile", default=lambda: None)
listener: ContextVar[Callable[[Text], None]] = ContextVar("listener", default=lambda news: None)
_reached: ContextVar[float] = ContextVar("reached", default=0)
CREEP = 0.25  # of the work that is left, the most that one step of unknown weight is taken to be


def report(done: float, total: float) -> None:
    """Say that `done` of `total` units of the current work are finished."""
    _reached.set(done / total)
    watcher.get()(done / total)


def announce(news: Text) -> None:
    """Say what is known already, while the work goes on."""
    listener.get()(news)


def creep(part: float) -> None:
    """Say that another `part` of a step is finished, where the step's own weight is unknown."""
    reached = _reached.get()
    report(reached + (1 - reached) * CREEP * part, 1)


@contextmanager
def stage(done: int, stages: int) -> Iterator[None]:
    """Count the reports made inside as one of `stages` equal stages, after `done` others."""
    outer = watcher.get()
    token = watcher.set(lambda share: outer((done + share) / stages))
    try:
        yield
    finally:
        watcher.reset(token)
