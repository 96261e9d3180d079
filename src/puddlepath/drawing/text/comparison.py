"""The methods' work, side by side."""

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from puddlepath.counting.duration import duration
from puddlepath.digits import brief
from puddlepath.grid import Grid
from puddlepath.lesson import METHODS, work
from puddlepath.lesson.methods.brute_force import BRUTE_FORCE
from puddlepath.lesson.methods.memo import MEMO
from puddlepath.messages import explaining as words
from puddlepath.messages import translate

CALLS_A_SECOND = 1e9
PATIENCE = 2  # seconds; a shorter wait is not worth a line
MAX_DIGITS = 15
PLAIN_WIN = 10  # times fewer calls
TELLING_SIDE = 10  # of a grid where the memo plainly wins


def render(grid: Grid, lang: str) -> RenderableType:
    """Lay out a row for each method, and say what brute force's row means."""
    done = work(grid)
    title = translate(words.COMPARE(width=grid.width, height=grid.height), lang)
    parts: list[RenderableType] = [Text(title, "bold"), Text(), _table(done, lang)]
    if moral := _moral(done):
        parts += [Text(), Text(translate(moral, lang))]
    return Group(*parts)


def _moral(done: dict[str, int]) -> str | None:
    """Say how long brute force would take or, where it keeps up, on what grid it would not."""
    seconds = done[BRUTE_FORCE.id] / CALLS_A_SECOND
    if seconds > PATIENCE:
        return words.FOREVER(time=duration(seconds))
    if done[BRUTE_FORCE.id] <= PLAIN_WIN * done[MEMO.id]:
        larger = work(Grid(TELLING_SIDE, TELLING_SIDE))
        brute_force, memo = f"{larger[BRUTE_FORCE.id]:,}", f"{larger[MEMO.id]:,}"
        return words.MEMO_WINS(side=TELLING_SIDE, brute_force=brute_force, memo=memo)
    return None


def _table(done: dict[str, int], lang: str) -> Table:
    table = Table(
        Column(translate(words.METHOD(), lang), overflow="fold"),
        Column(translate(words.WORK(), lang), overflow="fold"),
        Column(translate(words.LAW(), lang), overflow="fold"),
        box=None,
        pad_edge=False,
        header_style="bold",
    )
    amounts = {name: brief(amount, MAX_DIGITS, grouped=True) for name, amount in done.items()}
    widest = max(map(len, amounts.values()))
    for method in METHODS.values():
        with_unit = words.N_CALLS if method.recursive else words.N_CELLS
        amount = with_unit(work=amounts[method.id].rjust(widest))
        table.add_row(method.id, translate(amount, lang), translate(method.law(), lang))
    return table
