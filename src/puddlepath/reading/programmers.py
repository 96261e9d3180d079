"""The `programmers` format: m, n and a list of [x, y], in any language's spelling."""

import re

from puddlepath.grid import Grid
from puddlepath.messages import quote
from puddlepath.messages import reading as words
from puddlepath.reading import doubts
from puddlepath.reading.numbers import read_number
from puddlepath.reading.remarks import column_names
from puddlepath.reading.rows import read_header
from puddlepath.reading.scanner import DECLARATION, Scanner
from puddlepath.reading.source import Source
from puddlepath.reading.splitting import fields

Pairs = list[list[int]]

_VALUE = r"""[^][{}()\s,;|"'#]++"""
_GAP = r"""[\s,;|"']+"""
_INPUT_LABEL = r"(?:input|입력값?)\s*[:〉>]?"
_CALL = r"(?:[\w.() ]{0,60}solution\s*)?[({]"
_ARGUMENT_LIST = r"\[(?=\s*\d+\s*,\s*\d+\s*,\s*\[)"
_NAME = rf"""(?:{DECLARATION})?["']?(?:m|n|puddles)["']?\s*[=:]"""
_BOTH_NAMES = r"(?:m, ?n|n, ?m)\s*="  # Python's m, n = 4, 3
_LIST_OF_LISTS = rf"(?:{_GAP})?(?:[\[{{]|new\b|\(\s*[()])"
_BARE_PUDDLE = rf"\({_VALUE}, ?{_VALUE}\)|{_VALUE}, ?{_VALUE}"
_LINE_OF_TWO = r"(?<=\n)\d+[ \t]+\d+(?=[ \t]*(?:\n|$))"
_RETURN_COLUMN = r"(?<=[\t ])(?:-> *)?\d+"  # `check` prints the arrow
_HEADER_AND_RULE = r"[^\n]+(?:\s*[-:|][-:| ]+\n)?"
_PLAIN_PAIR = re.compile(r"\s*([1-9][0-9]{0,18}),\s*([1-9][0-9]{0,18})\s*")


def read_programmers(source: Source) -> Grid:
    """Read `4, 3, [[2, 2]]`, `4 3 2,2`, a call, named values, JSON or the sample table."""
    scanner = Scanner(source)
    if names := column_names(source.first.text):
        arguments = _sample_table(scanner, names)
    else:
        arguments = _arguments(scanner)
    scanner.finish()
    grid = Grid(*arguments)
    doubts.require_plain_coordinates(source, grid, rows_first=False)
    doubts.require_no_puddle(source, grid, gives_every_puddle=scanner.has_read_a_list)
    if source.format is None and not scanner.has_read_a_list and read_header(source.first):
        doubts.require_no_size(source, (grid.width, grid.height))
    return grid


def _arguments(scanner: Scanner) -> tuple[int, int, Pairs]:
    scanner.take(_INPUT_LABEL)
    opened = scanner.take(f"{_CALL}|{_ARGUMENT_LIST}")
    is_named = scanner.sees(f"{_NAME}|{_BOTH_NAMES}")
    arguments = _named(scanner) if is_named else _positional(scanner)
    if opened:
        scanner.take(",")
        scanner.need(r"(?:\s*[)}\]])+", words.A_CLOSER)
    return arguments


def _sample_table(scanner: Scanner, names: list[str]) -> tuple[int, int, Pairs]:
    header = scanner.take(_HEADER_AND_RULE)
    other_column = r"[^\t\n]+" if "\t" in header else _VALUE
    sides = {}
    puddles = []
    for name in names:
        scanner.take(_GAP)
        if name == "puddles":
            puddles = _puddles(scanner)
        elif name in ("m", "n"):
            sides[name] = _side(scanner)
        else:
            scanner.take(other_column)
    return sides["m"], sides["n"], puddles


def _named(scanner: Scanner) -> tuple[int, int, Pairs]:
    sides = {}
    puddles = []
    seen = set()
    while label := scanner.take(f"{_NAME}|{_BOTH_NAMES}"):
        for name in re.findall(r"\b(?:m|n|puddles)\b", label.lower()):
            if name in seen:
                raise scanner.error(words.TWICE(name=name))
            seen.add(name)
            if name == "puddles":
                puddles = _puddles(scanner)
            else:
                sides[name] = _side(scanner)
            scanner.take(r"[,;]")
    if len(sides) < 2:
        raise scanner.unexpected(words.M_AND_N)
    return sides["m"], sides["n"], puddles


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
    side = read_number(text)
    if side is None:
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
