"""Split a line of a table into its cells. Every reader does it here."""

import csv

SEPARATORS = "|,;\t"
SPACES = " "  # the separator of a line that has no other


def separator_of(line: str) -> str:
    """Return what stands between a line's cells."""
    likeliest = max(SEPARATORS, key=line.count)
    return likeliest if likeliest in line else SPACES


def split(line: str, separator: str) -> list[str]:
    """Return every cell, the blank ones too, without its quotes."""
    if separator == "|":  # Markdown puts one round the row as well
        line = line.strip().removeprefix("|").removesuffix("|")
    if separator == SPACES:
        cells = line.split()
    else:
        try:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        except csv.Error:  # a field that is far too long to be a cell
            cells = [line]
    return [cell.strip().strip("\"'") for cell in cells]


def fields(line: str) -> list[str]:
    """Split a line by its own separator, and drop the blanks that a spreadsheet pads it with."""
    line = line.replace('"', "").rstrip(f"{SEPARATORS} ").lstrip()
    separator = separator_of(line)
    if separator == "\t" and "\t\t" not in line:  # tabs and spaces line columns up together
        separator = SPACES
    return split(line, separator)
