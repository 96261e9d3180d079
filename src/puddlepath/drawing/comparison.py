"""The methods' work, side by side."""

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from puddlepath.counting.duration import duration
from puddlepath.digits import brief
from puddlepath.grid import Grid
from puddlepath.lesson import METHODS, work
from puddlepath.lesson.methods.brute_force import BRUTE_FORCE
from puddlepath.messages import explaining as words
from puddlepath.messages import translate

CALLS_A_SECOND = 1e9
PATIENCE = 2  # seconds; a shorter wait is not worth a line
MAX_DIGITS = 15


def render(grid: Grid, lang: str) -> RenderableType:
    """Lay out a row for each method, and say what brute force's row means."""
    done = work(grid)
    title = translate(words.COMPARE(width=grid.width, height=grid.height), lang)
    parts: list[RenderableType] = [Text(title, "bold"), Text(), _table(done, lang)]
    seconds = done[BRUTE_FORCE.id] / CALLS_A_SECOND
    if seconds > PATIENCE:
        parts += [Text(), Text(translate(words.FOREVER(time=duration(seconds)), lang))]
    return Group(*parts)


def _table(done: dict[str, int], lang: str) -> Table:
    table = Table(
        Column(translate(words.METHOD(), lang), overflow="fold"),
        Column(translate(words.WORK(), lang), overflow="fold", justify="right"),
        Column("", overflow="fold"),
        Column(translate(words.LAW(), lang), overflow="fold"),
        box=None,
        pad_edge=False,
        header_style="bold",
    )
    for method in METHODS.values():
        amount = brief(done[method.id], MAX_DIGITS, grouped=True)
        unit = words.N_CALLS() if method.recursive else words.N_CELLS()
        table.add_row(method.id, amount, translate(unit, lang), translate(method.law(), lang))
    return table
