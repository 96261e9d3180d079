"""Take the code out of pasted text, a Markdown post or a notebook. This is pure text work."""

import re
import textwrap
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from puddlepath.errors import InputError
from puddlepath.messages import sources as words
from puddlepath.problems import Problem
from puddlepath.running.intake import notebooks
from puddlepath.running.intake.attempts import is_attempt
from puddlepath.running.intake.judges import contradicting, names_its_problem
from puddlepath.running.intake.needed_cells import needed_cells
from puddlepath.running.intake.notebooks import Cell
from puddlepath.running.intake.recognition import (
    CannotRunError,
    candidates,
    language_named,
    lookalike,
    recognise,
)
from puddlepath.running.intake.signatures import signatures
from puddlepath.running.intake.signs import reads_input

_PRINTS = re.compile(r"print|cout|write|puts|console\.log")
_RUNS_SOMETHING = re.compile(r"(?m)^(?!def |class ).*\b(print|write|main|solve|start|log)\(")


class NoCodeError(InputError):
    """The text, or every code cell, is empty."""


@dataclass(frozen=True)
class Code:
    """A solution's source. Its lines have the user's own numbers, unless it has `cells`."""

    text: str
    language: str
    cells: tuple[Cell, ...] = ()


class Block(NamedTuple):
    """A fenced block of a post."""

    text: str
    lines_above: int
    label: str | None  # the language after the opening fence


def tidy(text: str) -> str:
    """Give a text plain line breaks, and take off a byte order mark."""
    text = text.encode("utf-8", "replace").decode()  # half of a surrogate pair cannot be saved
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def from_pasted(text: str, language: str | None, problem: Problem | None = None) -> Code:
    """Read bare code, or a whole post or notebook, as it comes from the clipboard."""
    if not text.strip():
        raise NoCodeError(words.EMPTY())
    if notebooks.is_notebook(text):
        return from_notebook(text, language, problem)
    fenced = sum(len(signatures(block.text)) for block in solution_blocks(text))
    if fenced and fenced >= len(signatures(text)):  # else the fence is an example in a docstring
        return from_post(text, language, problem)
    if not signatures(text) and program_blocks(text):
        return from_post(text, language, problem)
    return Code(textwrap.dedent(text), language or recognise(text))


def from_notebook(text: str, language: str | None, problem: Problem | None = None) -> Code:
    """Join the cells of a notebook that its solution needs."""
    if not text.strip():
        raise NoCodeError(words.EMPTY())
    notebook = notebooks.read(text)
    language = language or language_named(notebook.language)
    if language is None:
        raise CannotRunError(words.CANNOT_RUN(language=notebook.language))
    cleaned = {n: notebooks.without_magics(tidy(cell)) for n, cell in notebook.sources.items()}
    if not "".join(cleaned.values()).strip():
        raise NoCodeError(words.EMPTY())
    lines: list[str] = []
    cells = []
    for number in _cells_to_run(cleaned, language, problem):
        cells.append(Cell(number, len(lines)))
        lines += cleaned[number].split("\n")
    return Code("\n".join(lines) + "\n", language, tuple(cells))


def _cells_to_run(sources: dict[int, str], language: str, problem: Problem | None) -> list[int]:
    """Choose the last cell that is an attempt, with the cells that it needs."""
    defining = [number for number, source in sources.items() if signatures(source)]
    wants_program = problem is not None and problem.call is None
    if wants_program or not defining:
        mains = [number for number, source in sources.items() if _RUNS_SOMETHING.search(source)]
        mains = mains or [number for number, source in sources.items() if source.strip()]
    else:
        mains = defining

    choices = []
    for main in reversed(mains):
        rivals = [] if wants_program else [number for number in defining if number > main]
        end = min(rivals, default=inf)  # where another problem's solution would replace this one
        before_rival = {number: source for number, source in sources.items() if number < end}
        choices.append(needed_cells(before_rival, main, is_python=language == "python"))
        if _is_attempt("\n".join(sources[number] for number in choices[-1]), problem):
            return choices[-1]
    return choices[0]


def _is_attempt(code: str, problem: Problem | None) -> bool:
    """Tell whether code is for the problem that the user asked for, or for any if none was."""
    if problem is None:
        return names_its_problem(code) or is_attempt(code)
    return is_attempt(code, problem) and not contradicting(code, problem)


def from_post(text: str, language: str | None, problem: Problem | None = None) -> Code:
    """Take the last fenced block that defines the solution.

    A post may also solve other problems, or show other languages. Those blocks give way.
    """
    blocks = solution_blocks(text) or program_blocks(text)
    if problem and problem.call is None:
        blocks = program_blocks(text) or blocks
    if not blocks:
        raise InputError(words.NO_BLOCK())

    def suitability(block: Block) -> tuple[bool, bool, bool]:
        is_wanted = _is_attempt(block.text, problem)
        return is_wanted, not lookalike(block.text), language in candidates(block.text)

    block = max(reversed(blocks), key=suitability)
    in_place = "\n" * block.lines_above + textwrap.dedent(block.text)
    return Code(in_place, language or recognise(block.text, block.label))


def solution_blocks(text: str) -> list[Block]:
    """Return the fenced blocks that define a judge's function."""
    return [block for block in _blocks(text) if signatures(block.text)]


def program_blocks(text: str) -> list[Block]:
    """Return the fenced blocks that read standard input and print."""
    return [b for b in _blocks(text) if reads_input(b.text) and _PRINTS.search(b.text)]


def _blocks(text: str) -> list[Block]:
    """Return the fenced blocks, those in lists and quotes too."""
    if "```" not in text and "~~~" not in text:
        return []
    from markdown_it import MarkdownIt

    blocks = []
    # With HTML off, a fence straight after <details> or <summary> still counts.
    for token in MarkdownIt("commonmark", {"html": False}).parse(text):
        if token.type == "fence" and token.map:
            label = re.split(r"[\s:{]", token.info.strip())[0]
            blocks.append(Block(token.content, token.map[0] + 1, language_named(label)))
    return blocks
