"""Every form in which a grid is written, as a function from the grid to its lines."""

import json

from naive import as_mask


def rows(grid, dry, flooded, between):
    return [between.join(flooded if cell else dry for cell in row) for row in as_mask(grid)]


def pairs(grid):
    return [list(cell) for cell in grid.puddles]


def digits(grid):
    return [[int(cell) for cell in row] for row in as_mask(grid)]


def size(grid):
    return f"{grid.height} {grid.width}"


def markdown(grid):
    top, *others = [f"| {row} |" for row in rows(grid, "0", "1", " | ")]
    return [top, "|---" * grid.width + "|", *others]


def labelled(grid):
    headings = ",".join(["", *map(str, range(grid.width))])
    return [headings, *(f"{y},{row}" for y, row in enumerate(rows(grid, "", "x", ",")))]


def headed(grid):
    headings = "|".join(map(str, range(1, grid.width + 1)))
    return [
        f"|{headings}|",
        "|-" * grid.width + "|",
        *(f"|{r}|" for r in rows(grid, "0", "1", "|")),
    ]


FORMS = {
    "arguments": lambda g: [f"{g.width}, {g.height}, {pairs(g)}"],
    "call": lambda g: [f"print(solution({g.width}, {g.height}, {pairs(g)}))"],
    "named": lambda g: [f"puddles = {pairs(g)}", f"m = {g.width}", f"n = {g.height}"],
    "json": lambda g: [json.dumps({"m": g.width, "n": g.height, "puddles": pairs(g)})],
    "judge's run": lambda g: [f"입력값 〉\t{g.width}, {g.height}, {pairs(g)}", "기댓값 〉\t4"],
    "map": lambda g: rows(g, ".", "#", ""),
    "map with a header": lambda g: [size(g), *rows(g, ".", "*", "")],
    "map with x": lambda g: rows(g, ".", "x", ""),
    "spaced map with x": lambda g: rows(g, ".", "X", " "),
    "spaced map": lambda g: rows(g, ".", "#", " "),
    "matrix": lambda g: rows(g, "0", "1", " "),
    "matrix with a header": lambda g: [size(g), *rows(g, "0", "1", " ")],
    "lists": lambda g: ["grid = [", *(f"[{row}]," for row in rows(g, "0", "1", ", ")), "]"],
    "true and false": lambda g: rows(g, "FALSE", "TRUE", ","),
    "markdown": markdown,
    "markdown with headings": headed,
    "labelled sheet": labelled,
    "blank csv": lambda g: rows(g, "", "x", ","),
    "blank tsv": lambda g: rows(g, "", "1", "\t"),
    "indented json": lambda g: json.dumps(digits(g), indent=2).splitlines(),
    "width and height": lambda g: [
        json.dumps({"width": g.width, "height": g.height, "puddles": pairs(g)})
    ],
    "printed rows": lambda g: [size(g), *map(str, digits(g))],
    "strings": lambda g: json.dumps(rows(g, ".", "#", ""), indent=2).splitlines(),
    "packed digits": lambda g: rows(g, "0", "1", ""),
    "map with O and X": lambda g: rows(g, "O", "X", ""),
    "map with squares": lambda g: rows(g, "□", "■", ""),
    "cells": lambda g: [f"{size(g)} {len(g.puddles)}", *(f"{y} {x}" for x, y in g.puddles)],
}
