"""A learner's own run, in the lesson's player: their line lit, and their table filling."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from puddlepath.drawing.marks import LABELS, Mark
from puddlepath.grid import Cell, Grid
from puddlepath.lesson.steps import Effect
from puddlepath.messages import player as words
from puddlepath.messages import translate
from puddlepath.messages.report import MARKS_SOURCE
from puddlepath.problems.notation import Y_AND_X, Axes
from puddlepath.web.code import listing_data
from puddlepath.web.data import KindData, Opening, PlayerData, RunData, localized, player_data

MAX_VALUE_LENGTH = 24  # a longer value is cut short in its cell; 2^64 has 20 digits
_RUN = "replay"

Value = int | str | None  # None where nothing is written
Table = Sequence[Sequence[Value]] | Mapping[Cell, Value]  # rows, top first, or by (x, y)


class ReplayStep(NamedTuple):
    """Line `line` runs and, if both are given, writes `value` at `cell`. Lines count from 1.

    A `wrong` step marks its cell, until a later step writes there and is not wrong.
    """

    line: int | None
    cell: Cell | None
    value: Value
    caption: str
    wrong: bool = False
    source: Cell | None = None  # another cell to mark during this step


def replay_data(
    *,
    grid: Grid,
    title: str,
    summary: Sequence[str],
    source: str,
    language: str,
    start: Table | None,
    right: Table | None,
    steps: Sequence[ReplayStep],
    opening: int | None,
    look_at: int | None,
    lang: str,
    axes: Axes = Y_AND_X,
) -> PlayerData:
    """Return the data that replays a run of `source`, under the report's `summary`.

    `start` is their table before the first step, and `right` the right one. The player opens with
    `steps[opening]` just done, or before any step if that is None, and marks line `look_at`.
    Every text stays text, and a message is put into `lang`.
    """
    run = RunData(
        id=_RUN,
        name=localized(title, [lang]),
        about=[localized(sentence, [lang]) for sentence in summary],
        legend=[(mark, localized(label, [lang])) for mark, label in _legend(grid, steps).items()],
        # Each step has its own line and caption, and so is a kind of its own.
        listings=[listing_data(source, language, [step.line for step in steps])],
        kinds=[_kind(step, lang) for step in steps],
        steps=[_step(number, step, grid) for number, step in enumerate(steps)],
        start=_cells(start, grid),
        right=_cells(right, grid),
        lookAt=look_at,
        questions=[],
        work=None,
        answer=None,
    )
    done = 0 if opening is None else opening + 1
    first_view = Opening(run=_RUN, step=done, lang=lang, language=language)
    return player_data(grid, title, [run], first_view, [lang], axes)


def _legend(grid: Grid, steps: Sequence[ReplayStep]) -> dict[str, str]:
    marks = [Mark.HOME, Mark.SCHOOL]
    if grid.puddles:
        marks.append(Mark.PUDDLE)
    if steps:
        marks.append(Mark.CURRENT)
    legend: dict[str, str] = {mark: LABELS[mark]() for mark in marks}
    if any(step.wrong for step in steps):
        legend["wrong"] = words.WRONG()
    if any(step.source for step in steps):
        legend[Mark.SOURCE] = MARKS_SOURCE()
    return legend


def _kind(step: ReplayStep, lang: str) -> KindData:
    # The player fills the blanks of a caption, and this one has none.
    caption = translate(step.caption, lang).replace("{", "{{").replace("}", "}}")
    reads = []
    if step.cell and step.source:
        reads.append((step.source[0] - step.cell[0], step.source[1] - step.cell[1]))
    return KindData(
        caption={lang: caption}, effect=Effect.NONE, work=0, reads=reads, wrong=step.wrong
    )


def _step(kind: int, step: ReplayStep, grid: Grid) -> list[int | str | None]:
    if step.cell is None or not _is_on(grid, step.cell):
        return [kind, None, None, None]
    return [kind, *step.cell, None if step.value is None else _text(step.value)]


def _cells(table: Table | None, grid: Grid) -> list[tuple[int, int, str]]:
    if not isinstance(table, Mapping):
        rows = enumerate(table or (), 1)
        table = {(x, y): value for y, row in rows for x, value in enumerate(row, 1)}
    return [
        (*cell, _text(value))
        for cell, value in table.items()
        if value is not None and _is_on(grid, cell)
    ]


def _is_on(grid: Grid, cell: Cell) -> bool:
    x, y = cell
    return 1 <= x <= grid.width and 1 <= y <= grid.height


def _text(value: int | str) -> str:
    text = str(value)  # never a JSON number, which would lose the digits of an overflow
    return text if len(text) <= MAX_VALUE_LENGTH else text[: MAX_VALUE_LENGTH - 1] + "…"
