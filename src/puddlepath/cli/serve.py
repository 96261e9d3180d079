"""`puddlepath serve`."""

import sys
import threading
import webbrowser
from argparse import Namespace

from puddlepath.cli.options import Parser, number
from puddlepath.cli.terminal import Terminal
from puddlepath.errors import InputError
from puddlepath.messages import quote
from puddlepath.messages import serving as words
from puddlepath.messages.help import serve as help_text
from puddlepath.web.server import serve

DEFAULT_PORT = 8428  # always the same, since a browser keeps a draft for each port
LAST_PORT = 65535


def configure(parser: Parser) -> None:
    parser.describe(help_text.DESCRIPTION, help_text.EXAMPLES)
    parser.flag("--port", metavar="N", type=number, default=DEFAULT_PORT, help=help_text.PORT)
    parser.flag("--no-browser", action="store_true", help=help_text.NO_BROWSER)


def run(arguments: Namespace, terminal: Terminal) -> None:
    if not 0 <= arguments.port <= LAST_PORT:
        raise InputError(words.BAD_PORT(value=quote(arguments.port), last=LAST_PORT))

    def announce(address: str) -> None:
        if arguments.json:
            terminal.json({"address": address})
        else:
            terminal.result(address)
        sys.stdout.flush()
        terminal.note(words.SERVING())
        if not arguments.no_browser:  # opening one may not return until it is closed
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve(arguments.port, arguments.lang, announce)
