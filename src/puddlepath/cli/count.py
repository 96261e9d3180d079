"""`puddlepath count`."""

import gc
import os
import signal
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from puddlepath import progress
from puddlepath.cli import grids, streaming
from puddlepath.cli.options import Parser, cell, number
from puddlepath.cli.status import INTERRUPTED
from puddlepath.cli.terminal import Terminal
from puddlepath.counting.duration import duration
from puddlepath.counting.engines import wavefront
from puddlepath.counting.legs import legs, product
from puddlepath.counting.planner import AUTO, METHODS, Plan, Planner, describe
from puddlepath.digits import brief, to_digits
from puddlepath.grid import MOD, Grid
from puddlepath.messages import counting as words
from puddlepath.messages.cli import MODULO
from puddlepath.messages.help import count as help_text
from puddlepath.messages.reading import STREAMED
from puddlepath.reading.doubts import require_no_modulus
from puddlepath.reading.source import Source
from puddlepath.reading.streams import Counted

LONG_SECONDS = 5  # from here on the estimate is shown, since a bar moves in uneven steps
SHOWN_DIGITS = 40  # of the modulus


def configure(parser: Parser) -> None:
    parser.describe(help_text.DESCRIPTION, help_text.EXAMPLES)
    parser.takes_grid()
    parser.flag("--problem", metavar="ID", help=help_text.PROBLEM)
    modulus = parser.add_mutually_exclusive_group()
    parser.flag("--mod", group=modulus, type=number, metavar="P", help=help_text.MOD)
    parser.flag("--exact", group=modulus, action="store_true", help=help_text.EXACT)
    parser.flag("--start", type=cell, metavar="X,Y", help=help_text.START)
    parser.flag("--end", type=cell, metavar="X,Y", help=help_text.END)
    parser.flag("--via", type=cell, metavar="X,Y", action="append", default=[], help=help_text.VIA)
    parser.flag("--method", choices=METHODS, default=AUTO, help=help_text.METHOD)
    parser.flag("--threads", type=number, metavar="T", help=help_text.THREADS)
    parser.flag("-v", "--verbose", action="store_true", help=help_text.VERBOSE)


def run(arguments: Namespace, terminal: Terminal) -> None:
    gc.disable()  # it frees nothing here, and slows the start and the exit
    try:
        _count(arguments, terminal)
    finally:
        gc.freeze()
        gc.enable()


def _count(arguments: Namespace, terminal: Terminal) -> None:
    mod = _modulus_by_flags(arguments)
    with _prompt_interrupt(terminal, by_system=False):
        streamed = streaming.count_or_read(arguments, mod)
    if isinstance(streamed, Counted):
        if terminal.attended or arguments.verbose:
            terminal.note(STREAMED(width=streamed.width, height=streamed.height))
        return _print(str(streamed.routes), mod, wavefront.ENGINE.method, arguments, terminal)
    grid, mod = _load(arguments, terminal, streamed)
    del streamed  # a pipe's text, which may be huge
    planner, plans = Planner(), []
    for leg in legs(grid, arguments.start, arguments.end, arguments.via):
        job = describe(leg, mod, arguments.threads)
        ranked = planner.rank(job, arguments.method, thorough=arguments.verbose)
        plans.append(ranked[0])
        if arguments.verbose:
            _justify(ranked, arguments.method != AUTO, terminal)
    best = max(plans, key=lambda plan: plan.cost.seconds)
    seconds = sum(plan.cost.seconds for plan in plans)
    if terminal.attended and seconds > LONG_SECONDS:
        terminal.note(words.LONG(time=duration(seconds)))

    with _prompt_interrupt(terminal, by_system=not all(plan.cost.interruptible for plan in plans)):
        digits = to_digits(product(_carried_out(plans), mod))
    _print(digits, mod, best.engine.method, arguments, terminal)


def _print(
    digits: str, mod: int | None, method: str, arguments: Namespace, terminal: Terminal
) -> None:
    if arguments.json:
        mod_digits = None if mod is None else to_digits(mod)
        terminal.json({"count": digits, "mod": mod_digits, "method": method})
        return
    terminal.result(digits)
    if mod is not None and terminal.attended:
        terminal.note(MODULO(mod=brief(mod, SHOWN_DIGITS, grouped=True)))


def _load(arguments: Namespace, terminal: Terminal, text: str | None) -> tuple[Grid, int | None]:
    """Return the grid and its modulus. The text, which may be huge, is freed on return."""
    if arguments.problem is not None:
        from puddlepath.cli import judged

        return judged.load(arguments, terminal)
    names_a_cell = arguments.start or arguments.end or arguments.via
    source, reading = grids.read_given(arguments, terminal, count_only=not names_a_cell, text=text)
    return reading.grid, _modulus(arguments, source, reading.grid)


def _carried_out(plans: list[Plan]) -> Iterator[int]:
    for done, plan in enumerate(plans):
        with progress.stage(done, len(plans)):
            routes = plan.carry_out()
        yield routes


def _modulus_by_flags(arguments: Namespace) -> int | None:
    if arguments.mod is not None:
        return int(arguments.mod)
    return None if arguments.exact else MOD


def _modulus(arguments: Namespace, source: Source, grid: Grid) -> int | None:
    """Unless a flag settles it, the text has a say."""
    if arguments.mod is not None or arguments.exact:
        return _modulus_by_flags(arguments)
    modulus = None if source.is_leetcodes else MOD
    require_no_modulus(source, grid, modulus)
    return modulus


def _justify(plans: list[Plan], forced: bool, terminal: Terminal) -> None:
    """Say which method was chosen, and list each engine's estimate."""
    grid, method = plans[0].job.grid, plans[0].engine.method
    if forced:
        terminal.note(words.FORCED(method=method))
    else:
        size = {"width": grid.width, "height": grid.height, "puddles": len(grid.puddles)}
        terminal.note(words.CHOSEN(method=method, **size))
    for _, engine, cost in plans:
        time = terminal.text(duration(cost.seconds))
        how = terminal.text(engine.words(threads=cost.threads))
        terminal.note(f"  {engine.method:<9} {time:>12}  {how}")


@contextmanager
def _prompt_interrupt(terminal: Terminal, by_system: bool) -> Iterator[None]:
    """End at once on Ctrl-C. Counting has nothing to clean up, and a compiler can swallow it."""

    def leave(*_: object) -> None:
        terminal.end_progress()
        os._exit(INTERRUPTED)

    before = signal.signal(signal.SIGINT, signal.SIG_DFL if by_system else leave)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
