"""`puddlepath routes`."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable
from itertools import islice

from puddlepath.arguments import whole
from puddlepath.cli import grids
from puddlepath.cli.options import Parser, number
from puddlepath.cli.terminal import Terminal
from puddlepath.digits import brief, to_digits
from puddlepath.errors import InputError
from puddlepath.files import kind_of
from puddlepath.messages import say
from puddlepath.messages.help import common
from puddlepath.messages.help import routes as help_text
from puddlepath.routes import Routes, stream_samples, why_none

LISTED = 20


def configure(parser: Parser) -> None:
    parser.describe(help_text.DESCRIPTION, help_text.EXAMPLES)
    parser.takes_grid()
    which = parser.add_mutually_exclusive_group()
    parser.flag("--limit", group=which, type=number, metavar="K", help=help_text.LIMIT)
    parser.flag("--nth", group=which, type=number, metavar="I", help=help_text.NTH)
    parser.flag("--index", group=which, metavar="ROUTE", help=help_text.INDEX)
    parser.flag("--sample", group=which, type=number, metavar="K", help=help_text.SAMPLE)
    parser.flag("--seed", type=number, metavar="S", help=help_text.SEED)
    parser.flag("-o", "--output", metavar="FILE", help=common.PICTURE)


def run(arguments: Namespace, terminal: Terminal) -> None:
    if arguments.seed is not None and arguments.sample is None:
        raise InputError(say("cli.needs", flag="--seed", other="--sample"))
    grid = grids.load(arguments, terminal)
    routes, file = Routes(grid), arguments.output
    if file is not None:
        from puddlepath.drawing import MAX_ROUTES, draw, picture

        kind_of(file, picture.SUFFIXES)
    chosen = _choose(routes, arguments)
    if file is not None:
        chosen = list(islice(chosen, MAX_ROUTES + 1))
        draw(grid, routes=chosen, lang=terminal.lang).save(file)
    if arguments.index is not None:
        index = to_digits(routes.index(arguments.index))
        fields = {"total": to_digits(routes.total), "index": index}
        terminal.result(json.dumps(fields) if arguments.json else index)
    else:
        _stream(chosen, to_digits(routes.total) if arguments.json else None, terminal)
    plain = (arguments.limit, arguments.nth, arguments.index, arguments.sample) == (None,) * 4
    if not routes:
        terminal.note(say("routes.none", why=why_none(grid)))
    elif plain and not arguments.json:
        key = "routes.first" if routes.total > LISTED else "routes.total"
        terminal.note(say(key, shown=LISTED, total=brief(routes.total, 70)))
    terminal.wrote(file)


def _choose(routes: Routes, arguments: Namespace) -> Iterable[str]:
    if arguments.index is not None:
        return [arguments.index]
    if arguments.sample is not None:
        return stream_samples(routes, whole(arguments.sample, "--sample", least=0), arguments.seed)
    if arguments.nth is not None:
        try:
            return [routes[arguments.nth]]
        except IndexError as error:
            raise InputError(error.args[0]) from None
    limit = LISTED if arguments.limit is None else whole(arguments.limit, "--limit", least=0)
    return islice(routes, limit if 0 < limit < sys.maxsize else None)


def _stream(routes: Iterable[str], json_total: str | None, terminal: Terminal) -> None:
    """Print routes as they come, in batches; as JSON if given the total."""
    routes, write = iter(routes), sys.stdout.write
    batch, comma = list(islice(routes, 256)), ""  # any error comes before any output
    terminal.end_progress()
    write(f'{{"total": "{json_total}", "routes": [' if json_total else "")
    while batch:
        write(comma + json.dumps(batch)[1:-1] if json_total else "\n".join(batch) + "\n")
        batch, comma = list(islice(routes, 256)), ", "
        terminal.end_progress()
    write("]}\n" if json_total else "")
