"""`puddlepath count`."""

import gc
import os
import signal
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from puddlepath.cli import grids
from puddlepath.cli.options import Parser, number
from puddlepath.cli.status import INTERRUPTED
from puddlepath.cli.terminal import Terminal
from puddlepath.counting.duration import duration
from puddlepath.counting.planner import AUTO, METHODS, Plan, Planner, describe
from puddlepath.digits import brief, to_digits
from puddlepath.grid import MOD, Grid
from puddlepath.messages import counting as words
from puddlepath.messages.cli import MODULO
from puddlepath.messages.help import count as help_text
from puddlepath.reading.doubts import require_no_modulus
from puddlepath.reading.source import Source

LONG_SECONDS = 5  # from here on the estimate is shown, since a bar moves in uneven steps
SHOWN_DIGITS = 40  # of the modulus


def configure(parser: Parser) -> None:
    parser.describe(help_text.DESCRIPTION, help_text.EXAMPLES)
    parser.takes_grid()
    parser.flag("--problem", metavar="ID", help=help_text.PROBLEM)
    modulus = parser.add_mutually_exclusive_group()
    parser.flag("--mod", group=modulus, type=number, metavar="P", help=help_text.MOD)
    parser.flag("--exact", group=modulus, action="store_true", help=help_text.EXACT)
    parser.flag("--method", choices=METHODS, default=AUTO, help=help_text.METHOD)
    parser.flag("--threads", type=number, metavar="T", help=help_text.THREADS)
    parser.flag("-v", "--verbose", action="store_true", help=help_text.VERBOSE)


def run(arguments: Namespace, terminal: Terminal) -> None:
    gc.disable()  # it frees nothing here, and slows Numba's loading and exit by a third
    try:
        _count(arguments, terminal)
    finally:
        gc.freeze()
        gc.enable()


def _count(arguments: Namespace, terminal: Terminal) -> None:
    if arguments.problem is None:
        source, reading = grids.read_given(arguments, terminal)
        grid, mod = reading.grid, _modulus(arguments, source, reading.grid)
    else:
        from puddlepath.cli import judged

        grid, mod = judged.load(arguments, terminal)
    job = describe(grid, mod, arguments.threads)
    plans = Planner().rank(job, arguments.method, thorough=arguments.verbose)
    best = plans[0]
    if arguments.verbose:
        _justify(plans, arguments.method != AUTO, terminal)
    if terminal.attended and best.cost.seconds > LONG_SECONDS:
        terminal.note(words.LONG(time=duration(best.cost.seconds)))
    with _prompt_interrupt(terminal, by_system=not best.cost.interruptible):
        digits = to_digits(best.carry_out())
    if arguments.json:
        mod_digits = None if mod is None else to_digits(mod)
        terminal.json({"count": digits, "mod": mod_digits, "method": best.engine.method})
        return
    terminal.result(digits)
    if mod is not None and terminal.attended:
        terminal.note(MODULO(mod=brief(mod, SHOWN_DIGITS, grouped=True)))


def _modulus(arguments: Namespace, source: Source, grid: Grid) -> int | None:
    if arguments.mod is not None:
        return int(arguments.mod)
    if arguments.exact:
        return None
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
