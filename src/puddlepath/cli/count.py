"""`puddlepath count`."""

import gc
import os
import signal
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from puddlepath.cli import grids
from puddlepath.cli.options import Parser, number
from puddlepath.cli.terminal import Terminal
from puddlepath.counting import METHODS, MOD, carry_out, make_plan
from puddlepath.counting.costs import Plan
from puddlepath.counting.plan import duration
from puddlepath.counting.sparse import count_bits
from puddlepath.digits import brief, to_digits
from puddlepath.grid import Grid
from puddlepath.messages import say
from puddlepath.messages.help import count as help_text

LONG_SECONDS = 5  # from here on the estimate is shown, since a bar moves in uneven steps
LONG_BITS = 5_000_000  # from here on, one call into GMP can keep Python from Ctrl-C for long


def configure(parser: Parser) -> None:
    parser.describe(help_text.DESCRIPTION, help_text.EXAMPLES)
    parser.takes_grid()
    modulus = parser.add_mutually_exclusive_group()
    parser.flag("--mod", group=modulus, type=number, metavar="P", help=help_text.MOD)
    parser.flag("--exact", group=modulus, action="store_true", help=help_text.EXACT)
    parser.flag("--method", choices=METHODS, default="auto", help=help_text.METHOD)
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
    grid = grids.load(arguments, terminal)
    mod = None if arguments.exact else MOD if arguments.mod is None else arguments.mod
    plans = make_plan(grid, mod, arguments.method, arguments.threads)
    if arguments.verbose:
        _justify(grid, plans, arguments.method != "auto", terminal)
    if terminal.attended and plans[0].seconds > LONG_SECONDS:
        terminal.note(say("counting.long", time=duration(plans[0].seconds)))
    in_gmp = plans[0].engine == "binomials" and count_bits(grid.width, grid.height) > LONG_BITS
    with _prompt_interrupt(terminal, by_system=in_gmp):
        digits = to_digits(carry_out(grid, mod, plans[0]))
    if arguments.json:
        terminal.json({"count": digits, "mod": mod and to_digits(mod), "method": plans[0].method})
        return
    terminal.result(digits)
    if mod and terminal.attended:
        terminal.note(say("cli.modulo", mod=brief(mod, 40, grouped=True)))


def _justify(grid: Grid, plans: list[Plan], forced: bool, terminal: Terminal) -> None:
    size = {"width": grid.width, "height": grid.height, "puddles": len(grid.puddles)}
    key = "counting.forced" if forced else "counting.chosen"
    terminal.note(say(key, method=plans[0].method, **size))
    for plan in plans:
        engine = terminal.text(say(f"counting.{plan.engine}", threads=plan.threads))
        terminal.note(f"  {plan.method:<9} {terminal.text(duration(plan.seconds)):>12}  {engine}")


@contextmanager
def _prompt_interrupt(terminal: Terminal, by_system: bool) -> Iterator[None]:
    """End at once on Ctrl-C. Counting has nothing to clean up, and a compiler can swallow it."""

    def leave(*_: object) -> None:
        terminal.end_progress()
        os._exit(130)

    before = signal.signal(signal.SIGINT, signal.SIG_DFL if by_system else leave)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
