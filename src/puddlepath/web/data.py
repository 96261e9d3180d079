"""The one JSON value that the player is mounted from. player/data.js describes each key."""

import json
from collections.abc import Iterable, Sequence
from types import ModuleType
from typing import TypedDict

from puddlepath.drawing.pictures import shapes
from puddlepath.grid import MOD, Cell, Grid
from puddlepath.messages import LANGUAGES, Message, explaining, translate
from puddlepath.messages import player as words
from puddlepath.problems.notation import Y_AND_X, Axes
from puddlepath.web.code import ListingData

Localized = dict[str, str]  # one sentence, by language


class KindData(TypedDict):
    """A kind of step."""

    caption: Localized
    effect: str
    work: int
    reads: Sequence[Cell]
    wrong: bool


class RunData(TypedDict):
    """One run of one program."""

    id: str
    name: Localized
    about: list[Localized]
    legend: list[tuple[str, Localized]]
    listings: list[ListingData]
    kinds: list[KindData]
    steps: list[list[int | str | None]]
    start: Sequence[tuple[int, int, int | str]]
    right: list[tuple[int, int, str]]
    lookAt: int | None
    questions: list[tuple[int, Localized]]
    work: tuple[Localized, str] | None
    answer: Localized | None


class Opening(TypedDict):
    """What the player shows first."""

    run: str
    step: int
    lang: str
    language: str


class PlayerData(TypedDict):
    """All that the player knows."""

    width: int
    height: int
    puddles: list[Cell]
    axes: dict[str, str | int]
    mod: int
    title: Localized
    langs: list[str]
    words: dict[str, Localized]
    icons: dict[str, str]
    runs: list[RunData]
    opening: Opening


def player_data(
    grid: Grid,
    title: str,
    runs: list[RunData],
    opening: Opening,
    langs: Sequence[str],
    axes: Axes = Y_AND_X,
) -> PlayerData:
    """Put runs on a grid, with the words and icons that every player needs."""
    messages = messages_in(words)
    messages |= {
        "BEFORE": explaining.BEFORE,
        "STEP": explaining.STEP,
        "QUEUE": explaining.QUEUE,
        "EMPTY": explaining.EMPTY,
        "WRAPPED": explaining.WRAPPED,
    }
    return PlayerData(
        width=grid.width,
        height=grid.height,
        puddles=list(grid.puddles),
        axes=axes._asdict(),
        mod=MOD,
        title=localized(title, langs),
        langs=list(langs),
        words={name: template(message) for name, message in messages.items()},
        icons={mark: icon.path for mark, icon in shapes.ICONS.items()},
        runs=runs,
        opening=opening,
    )


def localized(text: str, langs: Iterable[str]) -> Localized:
    """Return a finished sentence in each of these languages."""
    return {lang: translate(text, lang) for lang in langs}


def template(message: Message) -> Localized:
    """Return a message with its blanks left for the player to fill."""
    return message._asdict()


def in_both(text: str) -> Localized:
    """Return a finished sentence in English and in Korean."""
    return localized(text, LANGUAGES)


def messages_in(module: ModuleType) -> dict[str, Message]:
    """Return a module's messages by their names, which is how JavaScript knows them."""
    return {name: value for name, value in vars(module).items() if isinstance(value, Message)}


def for_a_script(data: object) -> str:
    """Return JSON to put inside <script>, where no text of it can end the element."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
