"""How long work tells whoever is watching. The library itself prints nothing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

watcher: ContextVar[Callable[[float], None]] = ContextVar("watcher", default=lambda share: None)
on_compile: ContextVar[Callable[[], None]] = ContextVar("on_compile", default=lambda: None)


def report(done: float, total: float) -> None:
    """Say that `done` of `total` units of the current work are finished."""
    watcher.get()(done / total)


@contextmanager
def stage(done: int, stages: int) -> Iterator[None]:
    """Count the reports made inside as one of `stages` equal stages, after `done` others."""
    outer = watcher.get()
    token = watcher.set(lambda share: outer((done + share) / stages))
    try:
        yield
    finally:
        watcher.reset(token)
