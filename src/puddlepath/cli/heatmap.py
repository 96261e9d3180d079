"""`puddlepath heatmap`."""

from argparse import Namespace

from puddlepath.cli import grids
from puddlepath.cli.options import Parser
from puddlepath.cli.terminal import Terminal
from puddlepath.digits import to_digits
from puddlepath.drawing import draw, picture, shades
from puddlepath.drawing.terminal import render
from puddlepath.errors import TooLargeError
from puddlepath.files import kind_of
from puddlepath.messages import say
from puddlepath.messages.help import common
from puddlepath.messages.help import heatmap as help_text
from puddlepath.routes import Routes, heat_of

MAX_JSON_CELLS = 250_000  # 500×500 is already 60 MB of digits


def configure(parser: Parser) -> None:
    parser.describe(help_text.DESCRIPTION, help_text.EXAMPLES)
    parser.takes_grid()
    parser.flag("-o", "--output", metavar="FILE", help=common.PICTURE)


def run(arguments: Namespace, terminal: Terminal) -> None:
    grid = grids.load(arguments, terminal)
    routes, file = Routes(grid), arguments.output
    if arguments.json and grid.width * grid.height > MAX_JSON_CELLS:
        raise TooLargeError(say("routes.json-limit", limit=MAX_JSON_CELLS))
    if file is not None:
        kind_of(file, picture.SUFFIXES)
        draw(routes, lang=terminal.lang).save(file)
    if arguments.json:
        xs, ys = range(1, grid.width + 1), range(1, grid.height + 1)
        through = [[to_digits(routes.through(x, y)) for x in xs] for y in ys]
        bottlenecks = heat_of(routes).bottlenecks
        terminal.json(
            {"total": to_digits(routes.total), "through": through, "bottlenecks": bottlenecks}
        )
    elif file is None:
        scene = shades.heat_scene(heat_of(routes), terminal.lang)
        terminal.show(render(scene, terminal.console().width))
    terminal.wrote(file)
