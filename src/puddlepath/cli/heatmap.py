"""`puddlepath heatmap`."""

from argparse import Namespace

from puddlepath.cli import grids, output
from puddlepath.cli.options import Parser
from puddlepath.cli.terminal import Terminal
from puddlepath.digits import to_digits
from puddlepath.drawing import shades
from puddlepath.drawing.pictures import picture
from puddlepath.drawing.subjects import draw
from puddlepath.drawing.text.terminal import render
from puddlepath.errors import TooLargeError
from puddlepath.grid import Grid
from puddlepath.messages import routes as words
from puddlepath.messages.help import common
from puddlepath.messages.help import heatmap as help_text
from puddlepath.routes import Routes, heat_of

MAX_JSON_CELLS = 250_000  # 500×500 is already 60 MB of digits


def configure(parser: Parser) -> None:
    parser.describe(help_text.DESCRIPTION, help_text.EXAMPLES)
    parser.takes_grid()
    parser.flag("-o", "--output", metavar="FILE", help=common.PICTURE)


def run(arguments: Namespace, terminal: Terminal) -> None:
    file = arguments.output
    output.require_safe(file, picture.SUFFIXES)
    grid = grids.load(arguments, terminal)
    routes = Routes(grid)
    if arguments.json and grid.width * grid.height > MAX_JSON_CELLS:
        raise TooLargeError(words.JSON_LIMIT(limit=MAX_JSON_CELLS))
    if file is not None:
        draw(routes, lang=terminal.lang).save(file)
    if arguments.json:
        terminal.json(_as_json(grid, routes))
    elif file is None:
        scene = shades.heat_scene(heat_of(routes), terminal.lang)
        terminal.show(render(scene, terminal.console().width))
    terminal.wrote(file)


def _as_json(grid: Grid, routes: Routes) -> dict[str, object]:
    columns = range(1, grid.width + 1)
    rows = range(1, grid.height + 1)
    return {
        "total": to_digits(routes.total),
        "through": [[to_digits(routes.through(x, y)) for x in columns] for y in rows],
        "bottlenecks": heat_of(routes).bottlenecks,
    }
