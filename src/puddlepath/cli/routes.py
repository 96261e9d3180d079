"""`puddlepath routes`."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from itertools import islice

from puddlepath.arguments import whole
from puddlepath.cli import grids, output
from puddlepath.cli.options import Parser, number
from puddlepath.cli.terminal import Terminal
from puddlepath.digits import brief, to_digits
from puddlepath.errors import InputError
from puddlepath.messages import cli as cli_words
from puddlepath.messages import routes as words
from puddlepath.messages.help import common
from puddlepath.messages.help import routes as help_text
from puddlepath.routes import Routes, stream_samples, why_none
from puddlepath.routes.sequence import TOTAL_DIGITS

LISTED = 20  # routes, if no flag chooses

_BATCH = 256  # routes printed at once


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
        raise InputError(cli_words.NEEDS(flag="--seed", other="--sample"))
    file = arguments.output
    if file is not None:
        from puddlepath.drawing.pictures import picture  # a plain listing starts without these

        output.require_safe(file, picture.SUFFIXES)
    grid = grids.load(arguments, terminal)
    routes = Routes(grid)
    chosen = _choose(routes, arguments)
    if file is not None:
        from puddlepath.drawing.subjects import MAX_ROUTES, draw

        chosen = list(islice(chosen, MAX_ROUTES + 1))  # one more, for `draw` to refuse
        draw(grid, routes=chosen, lang=terminal.lang).save(file)
    _print(routes, chosen, arguments, terminal)
    if not routes:
        terminal.note(words.NONE(why=why_none(grid)))
    elif _is_default_listing(arguments):
        terminal.note(_how_many(routes))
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
    if limit == 0 or limit > sys.maxsize:  # more than islice takes, and than could ever be printed
        return routes
    return islice(routes, limit)


def _print(routes: Routes, chosen: Iterable[str], arguments: Namespace, terminal: Terminal) -> None:
    if arguments.index is not None:
        index = to_digits(routes.index(arguments.index))
        if arguments.json:
            terminal.json({"total": to_digits(routes.total), "index": index})
        else:
            terminal.result(index)
    elif arguments.json:
        _stream_json(routes.total, _batches(chosen, terminal))
    else:
        for batch in _batches(chosen, terminal):
            sys.stdout.write("\n".join(batch) + "\n")


def _batches(routes: Iterable[str], terminal: Terminal) -> Iterator[list[str]]:
    """Yield routes as they come, each batch with the progress bar out of its way."""
    remaining = iter(routes)
    while batch := list(islice(remaining, _BATCH)):
        terminal.end_progress()
        yield batch


def _stream_json(total: int, batches: Iterator[list[str]]) -> None:
    """Print one JSON object piece by piece, since its list may have no end in sight."""
    first = next(batches, [])  # any error comes before any output
    sys.stdout.write(f'{{"total": "{to_digits(total)}", "routes": [{_items(first)}')
    for batch in batches:
        sys.stdout.write(f", {_items(batch)}")
    sys.stdout.write("]}\n")


def _items(routes: list[str]) -> str:
    return json.dumps(routes).strip("[]")


def _is_default_listing(arguments: Namespace) -> bool:
    choices = arguments.limit, arguments.nth, arguments.index, arguments.sample
    return not arguments.json and all(choice is None for choice in choices)


def _how_many(routes: Routes) -> str:
    total = brief(routes.total, TOTAL_DIGITS)
    if routes.total > LISTED:
        return words.FIRST(shown=LISTED, total=total)
    return words.TOTAL(total=total)
