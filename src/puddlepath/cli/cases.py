"""`puddlepath cases`."""

from argparse import Namespace

from puddlepath.checking.mistakes import MISTAKES
from puddlepath.cli.options import Parser
from puddlepath.cli.terminal import Terminal
from puddlepath.drawing.summary import columns
from puddlepath.messages import summary as words
from puddlepath.messages.help import cases as help_text
from puddlepath.problems import PROGRAMMERS, Case
from puddlepath.problems.generators import in_order


def configure(parser: Parser) -> None:
    parser.describe(help_text.DESCRIPTION, help_text.EXAMPLES)


def run(arguments: Namespace, terminal: Terminal) -> None:
    cases = in_order(case for mistake in MISTAKES for case in mistake.examples(PROGRAMMERS))
    if arguments.json:
        for case in cases:
            fields = {"m": case.m, "n": case.n, "puddles": case.pairs}
            expected = str(PROGRAMMERS.answer(case))
            terminal.json(fields | {"expected": expected, "catches": _caught_by(case)})
        return
    table = columns("m, n, puddles", "return", terminal.text(words.CATCHES()))
    table.columns[0].no_wrap = table.columns[1].no_wrap = True
    for case in cases:
        catches = ", ".join(_caught_by(case))
        table.add_row(PROGRAMMERS.write(case), str(PROGRAMMERS.answer(case)), catches)
    terminal.show(table)


def _caught_by(case: Case) -> list[str]:
    return [mistake.id for mistake in MISTAKES if case in mistake.examples(PROGRAMMERS)]
