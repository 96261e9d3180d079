"""The solutions in a Markdown post."""

import re
import textwrap
from dataclasses import replace
from typing import NamedTuple

from puddlepath.checking.notes import advice
from puddlepath.errors import InputError
from puddlepath.languages.language import Language
from puddlepath.messages import sources as words
from puddlepath.problems import PROGRAMMERS
from puddlepath.submission.attempts import is_empty_template, why_no_attempt
from puddlepath.submission.code import Code
from puddlepath.submission.outline import Outline, likely_languages, outline_of
from puddlepath.submission.recognition import language_named, recognise
from puddlepath.submission.refusals import NoSolutionError
from puddlepath.submission.settings import Settings

# One report in the Markdown that -o writes. It quotes code, and is no solution.
_OUR_REPORT = re.compile(r"(?m)^### `+ ?(.*?) ?`+\n\n    \1: .*\n(?:(?:    .*)?\n)*")
_MARGIN_OF_A_QUOTED_LINE = " │ "  # in a report that was copied from a terminal
_JEKYLL_FENCE = r"(?m)^\{% *(?:end)?highlight *(\w*).*%\} *$"


class Block(NamedTuple):
    """A block of code in a post."""

    code: Code  # in the language that it looks like, and with the post's line numbers
    label: Language | None  # the one after the opening fence


def is_post(text: str) -> bool:
    """Tell a pasted post from a solution whose docstring has a fenced example."""
    outside, fences = re.subn(r"(?ms)^[ \t>]*(```|~~~).*?(\1|\Z)", "", text)
    return fences > 0 and not outline_of(outside).signatures() and bool(_with_code(_blocks(text)))


def solutions_in(text: str, settings: Settings) -> list[Code]:
    """Return every solution, in the post's order. Each has the notes on those that cannot run."""
    every_block = _blocks(text)
    blocks = _with_code(every_block)
    misnamed = [b.code for b in every_block if b not in blocks and _is_an_attempt(b.code)]
    if not blocks:
        raise NoSolutionError(words.NO_BLOCK())
    blocks = [block for block in blocks if not is_empty_template(block.code)]
    if not blocks:
        raise NoSolutionError(words.ONLY_TEMPLATE())
    # A post may also solve other problems, or show other languages. Those blocks give way.
    blocks = [block for block in blocks if settings.wants(block.code)] or blocks[-1:]
    if asked := settings.language_asked:
        blocks = [block for block in blocks if block.code.language is asked] or blocks[-1:]

    solutions, refusals = [], {}
    has_whole_one = any(_gives_an_answer(block.code) for block in blocks)
    for code, label in blocks:
        try:
            language = asked or recognise(code.text, label)
            if has_whole_one and not _gives_an_answer(code):
                raise NoSolutionError(words.ONLY_A_PART())
            solutions.append(replace(code, language=language))
        except InputError as error:
            refusals[code.first_line] = error
    if not solutions:
        raise refusals[max(refusals)]
    refusals |= {code.first_line: NoSolutionError(words.OTHER_NAME()) for code in misnamed}
    notes = [words.BLOCK_NOT_RUN(line=line, why=error.args[0]) for line, error in refusals.items()]
    return [replace(code, notes=tuple(map(advice, notes))) for code in solutions]


def _is_an_attempt(code: Outline) -> bool:
    return bool(code.functions) and why_no_attempt(code, PROGRAMMERS) is None


def _gives_an_answer(code: Outline) -> bool:
    """A post often shows a solution's first lines before the whole of it."""
    return code.matches(r"\b(return|lambda)\b | = \s* [>{]") or (code.reads_input and code.prints)


def _with_code(blocks: list[Block]) -> list[Block]:
    """Keep those that define a judge's function or are a program, or else any with a function."""
    likely = [b for b in blocks if b.code.signatures() or (b.code.reads_input and b.code.prints)]
    return likely or [block for block in blocks if block.code.functions]


def _blocks(text: str) -> list[Block]:
    """Return the fenced and the indented blocks, those in lists and quotes too."""
    from markdown_it import MarkdownIt

    text = _OUR_REPORT.sub(lambda report: "\n" * report[0].count("\n"), text)
    text = re.sub(_JEKYLL_FENCE, r"```\1", text)
    blocks = []
    # With HTML off, a fence straight after <details> or <summary> still counts.
    for token in MarkdownIt("commonmark", {"html": False}).parse(text):
        is_code = token.type in ("fence", "code_block")
        if is_code and token.map and _MARGIN_OF_A_QUOTED_LINE not in token.content:
            lines_above = token.map[0] + (1 if token.type == "fence" else 0)
            source = "\n" * lines_above + textwrap.dedent(token.content)
            label = language_named(re.split(r"[\s:{]", token.info.strip())[0])
            language = (
                label if label and not likely_languages(source) else outline_of(source).language
            )
            blocks.append(Block(Code(source, language), label))
    return blocks
