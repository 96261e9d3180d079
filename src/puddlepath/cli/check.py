"""`puddlepath check`."""

import os
import signal
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict

from puddlepath import progress
from puddlepath.checking.notes import finding
from puddlepath.checking.report import Report
from puddlepath.checking.verdict import Verdict
from puddlepath.cli.options import Parser
from puddlepath.cli.terminal import Terminal
from puddlepath.errors import InputError, PuddlepathError
from puddlepath.messages import printable
from puddlepath.messages import sources as words
from puddlepath.messages.help import check as help_text
from puddlepath.problems import PROGRAMMERS
from puddlepath.running import sources
from puddlepath.running.check import check, valid_time_limit


def configure(parser: Parser) -> None:
    parser.describe(help_text.DESCRIPTION, help_text.EXAMPLES)
    parser.flag("files", metavar="FILE_OR_FOLDER", nargs="+", help=help_text.FILES)
    parser.flag("--time-limit", type=float, metavar="S", help=help_text.TIME_LIMIT)


def run(arguments: Namespace, terminal: Terminal) -> int:
    limit = valid_time_limit(arguments.time_limit, PROGRAMMERS)
    files = [file for path in arguments.files for file in _solutions(path) or [path]]
    reports, status = [], 0
    for done, file in enumerate(files):
        with progress.stage(done, len(files)), _interrupt_on_termination():
            report, own_status = _check(file, limit)
        reports.append(report)
        status = max(status, own_status)
        if arguments.json:
            terminal.json(_as_json(report, terminal))
        elif own_status > 1:
            terminal.error(report.notes[0])
    if not arguments.json:
        from puddlepath.drawing import report as report_view
        from puddlepath.drawing import summary

        if files != arguments.files[:1]:
            terminal.show(summary.render(reports, terminal.lang, terminal.console().width))
        elif status < 2:
            terminal.show(report_view.render(reports[0], terminal.lang, terminal.console().width))
    return status


def _solutions(path: str) -> list[str]:
    """List the solutions in a folder and those below it."""
    found = [os.path.join(folder, name) for folder, _, names in os.walk(path) for name in names]
    return sorted(filter(sources.language_of, found), key=lambda file: file.split(os.sep))


def _check(file: str, limit: float) -> tuple[Report, int]:
    """Return a file's report and status. One bad file stops nothing."""
    try:
        if os.path.isdir(file):
            suffixes = ", ".join(sources.BY_SUFFIX)
            raise InputError(words.NO_FILES(name=printable(file), suffixes=suffixes))
        report = check(file, time_limit=limit)
    except PuddlepathError as error:
        language = sources.language_of(file)
        notes = (finding(error.args[0]),)
        report = Report(file, language.id if language else None, Verdict.NOT_RUN, notes=notes)
        return report, 2 if isinstance(error, InputError) else 3
    return report, 0 if report.passed else 1


def _as_json(report: Report, terminal: Terminal) -> dict[str, object]:
    fields = asdict(report)
    fields["notes"] = [terminal.text(note) for note in report.notes]
    if example := fields["counterexample"]:
        example["expected"] = str(example["expected"])
    return fields


@contextmanager
def _interrupt_on_termination() -> Iterator[None]:
    """Clean up after `kill` or a closed terminal, just as after Ctrl-C."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    before = {number: signal.signal(number, signal.default_int_handler) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
