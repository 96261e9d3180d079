"""`puddlepath cases`."""

from argparse import Namespace

from puddlepath.checking.cases import SHOWCASE
from puddlepath.cli.options import Parser
from puddlepath.cli.terminal import Terminal
from puddlepath.drawing import reports
from puddlepath.messages import say
from puddlepath.messages.help import cases as help_text


def configure(parser: Parser) -> None:
    parser.describe(help_text.DESCRIPTION, help_text.EXAMPLES)


def run(arguments: Namespace, terminal: Terminal) -> None:
    table = reports.columns("m, n, puddles", "return", terminal.text(say("checking.catches")))
    table.columns[0].no_wrap = table.columns[1].no_wrap = True
    for case, catches in SHOWCASE.items():
        table.add_row(
            reports.arguments(case.m, case.n, case.pairs), str(case.expected), ", ".join(catches)
        )
        if arguments.json:
            fields = {"m": case.m, "n": case.n, "puddles": case.pairs}
            terminal.json(fields | {"expected": str(case.expected), "catches": catches})
    if not arguments.json:
        terminal.show(table)
