"""The `programmers` format: m, n and a list of [x, y], in any language's spelling."""

import re
from typing import Any

from puddlepath.grid import Grid
from puddlepath.messages import quote
from puddlepath.messages import reading as words
from puddlepath.reading import doubts
from puddlepath.reading.numbers import read_number
from puddlepath.reading.remarks import column_names
from puddlepath.reading.scanner import DECLARATION, Scanner
from puddlepath.reading.source import Source
from puddlepath.reading.splitting import fields

Pairs = list[list[int]]
Values = dict[str, Any]  # m, n and puddles, by name

_VALUE = r"""[^][{}()\s,;|"'#]++"""
_GAP = r"""[\s,;|"']+"""
_INPUT_LABEL = r"(?:input|입력값?)\s*[:〉>]?"
_CALL = r"(?:[\w.() ]{0,60}solution\s*)?[({]"
_ARGUMENT_LIST = r"\[(?=\s*\d+\s*,\s*\d+\s*,\s*\[)"
_KEY = "m|n|width|height|puddles"
_NAME = rf"""(?:{DECLARATION})?["']?(?:{_KEY})(?:, ?(?:{_KEY}))?["']?\s*[=:]"""  # or m, n = 4, 3
_LIST_OF_LISTS = rf"(?:{_GAP})?(?:[\[{{]|new\b|\(\s*[()])"
_BARE_PUDDLE = rf"\({_VALUE}, ?{_VALUE}\)|{_VALUE}, ?{_VALUE}"
_LINE_OF_TWO = r"(?<=\n)\d+[ \t]+\d+(?=[ \t]*(?:\n|$))"
_RETURN_COLUMN = r"(?<=[\t ])(?:-> *)?\d+"  # `check` prints the arrow
_HEADER_AND_RULE = r"[^\n]+(?:\s*[-:|][-:| ]+\n)?"
_PLAIN_PAIR = re.compile(r"\s*([1-9][0-9]{0,18}),\s*([1-9][0-9]{0,18})\s*")


def read_programmers(source: Source) -> Grid:
    """Read `4, 3, [[2, 2]]`, `4 3 2,2`, a call, named values, JSON or the sample table."""
    scanner = Scanner(source)
    names = column_names(source.first.text)
    arguments = _sample_table(scanner, names) if names else _arguments(scanner)
    scanner.finish()
    grid = Grid(*arguments)
    if not scanner.has_read_a_list and source.first.text.lstrip('("')[:1].isdecimal():
        doubts.require_no_size(source, (grid.width, grid.height))
    doubts.require_plain_coordinates(source, grid, rows_first=False)
    doubts.require_no_puddle(source, grid, gives_every_puddle=scanner.has_read_a_list)
    return grid


def _arguments(scanner: Scanner) -> tuple[int, int, Pairs]:
    scanner.take(_INPUT_LABEL)
    opened = scanner.take(f"{_CALL}|{_ARGUMENT_LIST}")
    arguments = _named(scanner) if scanner.sees(_NAME) else _positional(scanner)
    if opened:
        scanner.take(",")
        scanner.need(r"(?:\s*[)}\]])+", words.A_CLOSER)
    return arguments


def _sample_table(scanner: Scanner, names: list[str]) -> tuple[int, int, Pairs]:
    header = scanner.take(_HEADER_AND_RULE)
    values: Values = {}
    for name in names:
        scanner.take(_GAP)
        if name in ("m", "n", "puddles"):
            values[name] = _puddles(scanner) if name == "puddles" else _side(scanner)
        else:
            scanner.take(r"[^\t\n]+" if "\t" in header else _VALUE)
    return values["m"], values["n"], values["puddles"]


def _named(scanner: Scanner) -> tuple[int, int, Pairs]:
    values: Values = {}
    while label := scanner.take(_NAME):
        for word in re.findall(rf"\b(?:{_KEY})\b", label.lower()):
            name = {"width": "m", "height": "n"}.get(word, word)
            if name in values:
                raise scanner.error(words.TWICE(name=name))
            values[name] = _puddles(scanner) if name == "puddles" else _side(scanner)
            scanner.take(r"[,;]")
    if "m" not in values or "n" not in values:
        raise scanner.unexpected(words.M_AND_N)
    return values["m"], values["n"], values.get("puddles", [])


def _positional(scanner: Scanner) -> tuple[int, int, Pairs]:
    scanner.take(r"[\"']")  # cmd.exe leaves single quotes in place
    width = _side(scanner)
    commas = scanner.take(_GAP).count(",")
    if commas > 1:
        raise scanner.unexpected(words.A_SIDE)
    height = _side(scanner)
    scanner.take(r",(?=[ \t]*(?:#|//))")
    puddles = []
    if scanner.sees(_LIST_OF_LISTS):
        scanner.take(_GAP)
        puddles = _puddles(scanner)
        scanner.take(_RETURN_COLUMN)
    elif not commas:  # "4,3" above "2,2" is a spreadsheet, not m, n and a puddle
        # Lines of "x y" are how `cells` is written too, so they are taken only on request.
        puddle = f"{_BARE_PUDDLE}|{_LINE_OF_TWO}" if scanner.source.format else _BARE_PUDDLE
        while pair := scanner.take(puddle):
            puddles.append(_pair(scanner, pair.strip("()")))
        if scanner.sees(r"[-\d]"):
            raise scanner.unexpected(words.A_PUDDLE)
    return width, height, puddles


def _side(scanner: Scanner) -> int:
    text = scanner.need(f'{_VALUE}|"{_VALUE}"', words.A_SIDE).strip('"')
    if (side := read_number(text)) is None:
        raise scanner.error(words.NOT_NUMBER(text=quote(text)))
    return side


def _puddles(scanner: Scanner) -> Pairs:
    if scanner.take(r"new\s+int\s*\[\s*0\s*\]\s*\[\s*\d*\s*\]"):
        return []
    return [_pair(scanner, pair) if pair.strip() else [] for pair in scanner.inner_lists()]


def _pair(scanner: Scanner, text: str) -> list[int]:
    if plain := _PLAIN_PAIR.fullmatch(text):  # most pairs, without splitting them
        return [int(plain[1]), int(plain[2])]
    match [read_number(field) for field in fields(text)]:
        case [int(x), int(y)]:
            return [x, y]
    raise scanner.error(words.NOT_PAIR(text=quote(text)))
