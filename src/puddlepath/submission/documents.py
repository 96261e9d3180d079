"""Take the code out of pasted text, a Markdown post or a notebook."""

import re
import textwrap
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from math import inf
from typing import NamedTuple

from puddlepath.errors import InputError
from puddlepath.languages import BY_SUFFIX
from puddlepath.languages.language import Language
from puddlepath.languages.tokens import line_at
from puddlepath.messages import sources as words
from puddlepath.problems import Problem
from puddlepath.submission import notebooks
from puddlepath.submission.attempts import is_attempt
from puddlepath.submission.judges import contradicting, names_its_problem
from puddlepath.submission.needed_cells import needed_cells
from puddlepath.submission.notebooks import NotebookCell
from puddlepath.submission.outline import Outline, likely_languages, outline_of
from puddlepath.submission.recognition import cannot_run, language_named, lookalike, recognise

_PRINTS = re.compile(r"print|cout|write|puts|console\.log")
_WRITES_A_FILE = re.compile(r"\s*%%(?:write)?file\b.*(\.\w+)\W*?(?=\n)")
_RUNS_SOMETHING = re.compile(r"(?m)^(?!def |class ).*\b(print|write|main|solve|start|log)\(")
# One report in the Markdown that -o writes. It quotes code, and is no solution.
_OUR_REPORT = re.compile(r"(?m)^### `+ ?(.*?) ?`+\n\n    \1: .*\n(?:(?:    .*)?\n)*")


class NoCodeError(InputError):
    """The text, or every code cell, is empty."""


@dataclass(frozen=True)
class Code(Outline):
    """A solution's source. Its lines have the user's own numbers, unless it has `cells`."""

    cells: tuple[NotebookCell, ...] = ()
    in_other_languages: tuple["Code", ...] = ()  # a post's last solution in each

    @property
    def first_line(self) -> int:
        """The number of the first line that is not blank."""
        return line_at(self.text, len(self.text) - len(self.text.lstrip()))


class Block(NamedTuple):
    """A block of code in a post."""

    text: str
    lines_above: int
    label: Language | None  # the one after the opening fence

    @property
    def in_place(self) -> str:
        """Its text, with the line numbers that it has in the post."""
        return "\n" * self.lines_above + textwrap.dedent(self.text)

    @property
    def outline(self) -> Outline:
        """Its code, in the language that it looks like, or else in that of its label."""
        if self.label and not likely_languages(self.text):
            return Outline(self.text, self.label)
        return outline_of(self.text)


def tidy(text: str) -> str:
    """Give a text plain line breaks, and take off a byte order mark."""
    text = text.encode("utf-8", "replace").decode()  # half of a surrogate pair cannot be saved
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def from_plain_text(text: str, language: Language | None, problem: Problem | None = None) -> Code:
    """Read bare code, or a whole post or notebook, as it comes from the clipboard."""
    if not text.strip():
        raise NoCodeError(words.EMPTY())
    if notebooks.is_notebook(text):
        return from_notebook(text, language, problem)
    has_fence = "```" in text or "~~~" in text
    if has_fence and code_blocks(text) and not _is_code_round_its_fences(text):
        return from_post(text, language, problem)
    return Code(textwrap.dedent(text), language or recognise(text))


def _is_code_round_its_fences(text: str) -> bool:
    """Tell a solution whose docstring has a fenced example from a post."""
    outside = re.sub(r"(?ms)^[ \t>]*(```|~~~).*?(\1|\Z)", "", text)
    return bool(outline_of(outside).signatures())


def from_notebook(text: str, language: Language | None, problem: Problem | None = None) -> Code:
    """Join the cells of a notebook that its solution needs."""
    if not text.strip():
        raise NoCodeError(words.EMPTY())
    notebook = notebooks.read(text)
    if written := _written_to_a_file(notebook.sources, language):
        return written
    language = language or language_named(notebook.language)
    if language is None:
        raise cannot_run(notebook.language)
    cleaned = {n: notebooks.without_magics(tidy(cell)) for n, cell in notebook.sources.items()}
    if not "".join(cleaned.values()).strip():
        raise NoCodeError(words.EMPTY())
    lines: list[str] = []
    cells = []
    for number in _cells_to_run(cleaned, language, problem):
        cells.append(NotebookCell(number, len(lines)))
        lines += cleaned[number].split("\n")
    return Code("\n".join(lines) + "\n", language, tuple(cells))


def _written_to_a_file(sources: dict[int, str], asked: Language | None) -> Code | None:
    """Return the last solution, if its cell saves it for another language: %%writefile a.cpp."""
    for number, source in reversed(sources.items()):
        magic = _WRITES_A_FILE.match(source)
        language = BY_SUFFIX.get(magic[1].lower()) if magic else None
        if magic and language and language.id != "python" and asked in (None, language):
            text = tidy("\n" * magic[0].count("\n") + source[magic.end() :])
            code = Code(text, language, (NotebookCell(number, 0),))
            if code.signatures() or code.reads_input:
                return code
        elif asked is None and outline_of(source).signatures():
            return None
    return None


def _cells_to_run(
    sources: dict[int, str], language: Language, problem: Problem | None
) -> list[int]:
    """Choose the last cell that is an attempt, with the cells that it needs."""
    defining = [
        number for number, source in sources.items() if Outline(source, language).signatures()
    ]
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
        choices.append(needed_cells(before_rival, main, is_python=language.id == "python"))
        joined = "\n".join(sources[number] for number in choices[-1])
        if _is_attempt(Outline(joined, language), problem):
            return choices[-1]
    return choices[0]


def _is_attempt(code: Outline, problem: Problem | None) -> bool:
    """Tell whether code is for the problem that the user asked for, or for any if none was."""
    if problem is None:
        return names_its_problem(code) or is_attempt(code)
    return is_attempt(code, problem) and not contradicting(code, problem)


def from_post(text: str, language: Language | None, problem: Problem | None = None) -> Code:
    """Take the last block that defines the solution, and the last in each other language.

    A post may also solve other problems, or show other languages. Those blocks give way.
    """
    blocks = code_blocks(text)
    if problem and problem.call is None:
        blocks = program_blocks(text) or blocks
    if not blocks:
        raise InputError(words.NO_BLOCK())

    def suitability(block: Block) -> tuple[bool, bool, bool]:
        is_wanted = _is_attempt(block.outline, problem)
        return is_wanted, not lookalike(block.text), language in likely_languages(block.text)

    block = max(reversed(blocks), key=suitability)
    code = Code(block.in_place, language or recognise(block.text, block.label))
    if language:
        return code
    others = {}
    for other in blocks:
        if _is_attempt(other.outline, problem):
            with suppress(InputError):  # its language is unsure, or cannot be run
                found = recognise(other.text, other.label)
                others[found] = Code(other.in_place, found)
    others.pop(code.language, None)
    return replace(code, in_other_languages=tuple(others.values()))


def code_blocks(text: str) -> list[Block]:
    """Return a post's blocks that define a judge's function, or else any that may be meant to."""
    defining = [block for block in _blocks(text) if block.outline.signatures()]
    misnamed = (b for b in _blocks(text) if b.outline.signatures(r"\w+") and is_attempt(b.outline))
    return defining or program_blocks(text) or list(misnamed)


def without_our_reports(text: str) -> str:
    """Blank the reports in Markdown that -o wrote. Each line keeps its number."""
    return _OUR_REPORT.sub(lambda report: "\n" * report[0].count("\n"), text)


def program_blocks(text: str) -> list[Block]:
    """Return the blocks that read standard input and print."""
    return [b for b in _blocks(text) if b.outline.reads_input and _PRINTS.search(b.outline.code)]


@lru_cache(maxsize=1)
def _blocks(text: str) -> list[Block]:
    """Return the fenced and the indented blocks, those in lists and quotes too."""
    if not re.search(r"```|~~~|    |\t", text):
        return []
    from markdown_it import MarkdownIt

    blocks = []
    # With HTML off, a fence straight after <details> or <summary> still counts.
    for token in MarkdownIt("commonmark", {"html": False}).parse(without_our_reports(text)):
        if token.type == "fence" and token.map:
            label = re.split(r"[\s:{]", token.info.strip())[0]
            blocks.append(Block(token.content, token.map[0] + 1, language_named(label)))
        elif token.type == "code_block" and token.map:
            blocks.append(Block(token.content, token.map[0], None))
    return blocks
