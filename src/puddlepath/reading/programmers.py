"""The `programmers` format: m, n and a list of [x, y], in any language's spelling."""

import re

from puddlepath.grid import Grid
from puddlepath.messages import quote
from puddlepath.reading.numbers import read_number
from puddlepath.reading.scanner import Scanner
from puddlepath.reading.source import Source, column_names, fields

_VALUE = r"[^\s,;|\[\]{}()\"']++"
_NAME = r"""["']?(?:m|n|puddles)["']?\s*[=:]"""
_GAP = r"""[\s,;|"']+"""


def read_programmers(source: Source) -> Grid:
    """Read `4, 3, [[2, 2]]`, `4 3 2,2`, a call, named values, JSON or the sample table."""
    scanner = Scanner(source)
    if names := column_names(source.head(1)[0][1]):
        return _sample_table(scanner, names)
    scanner.take(r"(?:input|입력값?)\s*[:〉>]?")
    call = scanner.take(r"(?:[\w.() ]{0,60}solution\s*)?[({]|\[(?=\s*\d+\s*,\s*\d+\s*,\s*\[)")
    if scanner.sees(_NAME):
        width, height, puddles = _named(scanner)
    else:
        width, height, puddles = _positional(scanner)
    if call:
        scanner.need(r"(?:\s*[)}\]])+", "a-closer")
    scanner.finish()
    return Grid(width, height, puddles)


def _sample_table(scanner: Scanner, names: list[str]) -> Grid:
    header = scanner.take(r"[^\n]+(?:\s*[-:|][-:| ]+\n)?")  # with Markdown's rule below it
    sides, puddles = {}, []
    for name in names:
        scanner.take(_GAP)
        if name == "puddles":
            puddles = _puddles(scanner)
        elif name in ("m", "n"):
            sides[name] = _side(scanner)
        else:
            scanner.take(r"[^\t\n]+" if "\t" in header else _VALUE)
    scanner.finish()
    return Grid(sides["m"], sides["n"], puddles)


def _named(scanner: Scanner) -> tuple[int, int, list[list[int]]]:
    sides, puddles, seen = {}, [], set()
    while name := scanner.take(_NAME).strip("\"'=: \t\n").lower():
        if name in seen:
            raise scanner.error("twice", name=name)
        seen.add(name)
        if name == "puddles":
            puddles = _puddles(scanner)
        else:
            sides[name] = _side(scanner)
        scanner.take(r"[,;]")
    if len(sides) < 2:
        raise scanner.unexpected("m-and-n")
    return sides["m"], sides["n"], puddles


def _positional(scanner: Scanner) -> tuple[int, int, list[list[int]]]:
    scanner.take(r"[\"']")
    width = _side(scanner)
    commas = scanner.take(_GAP).count(",")
    if commas > 1:
        raise scanner.unexpected("a-side")
    height = _side(scanner)
    puddles = []
    if scanner.sees(rf"(?:{_GAP})?(?:[\[{{]|new\b|\(\s*[()])"):
        scanner.take(_GAP)
        puddles = _puddles(scanner)
        scanner.take(r"(?<=[\t ])\d+")  # `return`
    elif not commas:  # "4,3" above "2,2" is a spreadsheet, not m, n and a puddle
        while pair := scanner.take(rf"\({_VALUE}, ?{_VALUE}\)|{_VALUE}, ?{_VALUE}"):
            puddles.append(_pair(scanner, pair.strip("()")))
        if scanner.sees(r"[-\d]"):
            raise scanner.unexpected("a-puddle")
    return width, height, puddles


def _side(scanner: Scanner) -> int:
    text = scanner.need(f'{_VALUE}|"{_VALUE}"', "a-side").strip('"')
    if (side := read_number(text)) is None:
        raise scanner.error("not-number", text=quote(text))
    return side


def _puddles(scanner: Scanner) -> list[list[int]]:
    if scanner.take(r"new\s+int\s*\[\s*0\s*\]\s*\[\s*\d*\s*\]"):
        return []
    return [_pair(scanner, pair) if pair.strip() else [] for pair in scanner.inner_lists()]


def _pair(scanner: Scanner, text: str) -> list[int]:
    if plain := re.fullmatch(r"\s*([1-9][0-9]{0,18}),\s*([1-9][0-9]{0,18})\s*", text):
        return [int(plain[1]), int(plain[2])]
    numbers = [read_number(field) for field in fields(text)]
    if len(numbers) != 2 or numbers[0] is None or numbers[1] is None:
        raise scanner.error("not-pair", text=quote(text))
    return [numbers[0], numbers[1]]
