"""`puddlepath check`."""

import glob
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager, nullcontext
from dataclasses import asdict, replace
from typing import TYPE_CHECKING

from puddlepath import files
from puddlepath.checking.report import Report
from puddlepath.checking.verdict import Verdict
from puddlepath.cli import feedback, patch
from puddlepath.cli.options import Parser
from puddlepath.cli.output import require_safe, write_text
from puddlepath.cli.status import DONE, FAILED, status_of
from puddlepath.cli.terminal import Terminal
from puddlepath.errors import InputError, PuddlepathError
from puddlepath.files import naming
from puddlepath.messages import cli as cli_words
from puddlepath.messages import printable
from puddlepath.messages import sources as words
from puddlepath.messages.fixing import OFFER
from puddlepath.messages.help import check as help_text
from puddlepath.messages.programs import RUN_OR_FILES
from puddlepath.messages.report import OFFER_REPLAY
from puddlepath.messages.summary import LEFT_OUT
from puddlepath.problems.lookup import problem_named
from puddlepath.running import batch
from puddlepath.running.batch import Result
from puddlepath.running.command import check_command
from puddlepath.running.workers import ENDING_SIGNALS
from puddlepath.submission import sources
from puddlepath.submission.folders import Unchecked, has_code
from puddlepath.submission.settings import Settings, valid_settings
from puddlepath.submission.submission import Submission, from_text

if TYPE_CHECKING:
    from puddlepath.drawing.reports.parts import Paragraph

STDIN = "<stdin>"  # the file of a report on pasted code
OUTPUTS = (".md", ".html", ".patch")


def configure(parser: Parser) -> None:
    parser.describe(help_text.DESCRIPTION, help_text.EXAMPLES)
    parser.flag("files", metavar="FILE_OR_FOLDER", nargs="*", help=help_text.FILES)
    parser.flag("--fix", action="store_true", help=help_text.FIX)
    parser.flag("--as", dest="language", metavar="LANGUAGE", help=help_text.AS)
    parser.flag("--problem", metavar="ID", help=help_text.PROBLEM)
    parser.flag("--run", dest="started_by", metavar="COMMAND", help=help_text.RUN)
    parser.flag("--time-limit", type=float, metavar="S", help=help_text.TIME_LIMIT)
    parser.flag("-o", "--output", metavar="FILE", help=help_text.OUTPUT)


def run(arguments: Namespace, terminal: Terminal) -> int:
    output, command = arguments.output, arguments.started_by
    kind = sources.suffix_of(output or "")
    wants_fix = arguments.fix or kind == ".patch"
    settings = valid_settings(
        arguments.time_limit, arguments.problem, arguments.language, wants_fix
    )
    _require_one_subject(arguments)
    terminal.outlasts_its_reader = True
    paths = [path for word in arguments.files for path in _expanded(word)]
    found = [file for path in paths for file in read_solutions(path, settings, terminal)]
    found = [file for file in found if has_code(file) or not feedback.is_earlier_output(file.file)]
    folder, left_out = None, []
    if feedback.is_folder(output):
        folder = feedback.Feedback(output, paths, [file.file for file in found] or [command or ""])
        folder.require_safe()
    else:  # only a class's feedback has a row for what is no code
        left_out = [file.file for file in found if not has_code(file)]
        found = list(filter(has_code, found))
        _require_safe_file(output, found)

    has_replays = folder is not None or kind == ".html"
    if paths:
        checks = batch.results_of(found, settings, has_replays)
    else:
        checks = _of_command(command, settings)
    with terminal.listening() if len(found) <= 1 else nullcontext():  # news names no file
        results = _gather(checks, terminal, as_json=arguments.json, has_several=len(found) > 1)
    reports = [result.report for result in results]
    if not arguments.json:
        is_single = len(paths) <= 1 and not any(map(os.path.isdir, paths))
        _show(reports, terminal, is_single=is_single, wants_fix=wants_fix, has_page=has_replays)
        _mention(left_out, terminal)
    if output is not None:
        _save(results, folder or output, terminal, wants_fix=wants_fix)
    if all(report.verdict is Verdict.SKIPPED for report in reports):
        raise InputError(words.NOTHING_CHECKED())
    return max(map(_status, results))


def _require_safe_file(output: str | None, found: list[Submission | Unchecked]) -> None:
    if output and not os.path.splitext(output)[1]:
        raise InputError(words.FILE_OR_FOLDER(name=printable(output), suffixes=", ".join(OUTPUTS)))
    require_safe(output, OUTPUTS)
    kind = files.kind_of(output, OUTPUTS) if output else None
    if kind == ".html" and len(found) > 1:
        raise InputError(words.PAGE_OF_ONE(number=len(found)))
    for file in found:
        if kind == ".patch" and isinstance(file, Submission):
            patch.require_patchable(file)


def _require_one_subject(arguments: Namespace) -> None:
    """Demand files or --run, and not both."""
    if arguments.started_by is None and not arguments.files:
        problem = cli_words.REQUIRED(name="FILE_OR_FOLDER")
        raise InputError(cli_words.USAGE(problem=problem, command="check"))
    if arguments.started_by is not None and (arguments.files or arguments.language):
        raise InputError(RUN_OR_FILES())


def _expanded(word: str) -> list[str]:
    """Expand * and ?, which Windows' shells leave as they are. Brackets are part of a name."""
    if os.path.exists(word) or not ("*" in word or "?" in word):
        return [word]
    return sorted(glob.glob(word.replace("[", "[[]"), recursive=True)) or [word]


def read_solutions(
    path: str, settings: Settings, terminal: Terminal
) -> list[Submission | Unchecked]:
    """Read a file, a folder, or standard input for "-"."""
    if path != "-":
        return batch.read_path(path, settings)
    if sys.stdin and sys.stdin.isatty():
        terminal.note(words.PASTE_WINDOWS() if sys.platform == "win32" else words.PASTE())
    try:
        with naming(STDIN):
            text = files.read_standard_input(sources.MAX_NOTEBOOK_BYTES)
            return [from_text(STDIN, text, settings)]
    except PuddlepathError as error:
        return [Unchecked(STDIN, error)]


def _of_command(command: str, settings: Settings) -> Generator[Result]:
    yield Result(check_command(command, settings))


def _gather(
    checks: Generator[Result], terminal: Terminal, *, as_json: bool, has_several: bool
) -> list[Result]:
    """Gather the results, and pass on at once each line of JSON and each error."""
    results = []
    with interrupt_on_termination(), closing(checks) as finished:
        for result in finished:
            results.append(result)
            if as_json:
                terminal.json(_as_json(result.report, terminal))
            elif result.error and has_several:  # some errors name their file already
                problem = files.without_name(result.error.args[0])
                terminal.error(files.in_file(result.report.file, problem))
            elif result.error:
                terminal.error(result.error.args[0])
    return results


def _show(
    reports: list[Report], terminal: Terminal, *, is_single: bool, wants_fix: bool, has_page: bool
) -> None:
    from puddlepath.drawing.reports import report as report_view
    from puddlepath.drawing.reports import summary

    if len(reports) == 1 and reports[0].verdict is Verdict.NOT_RUN:
        return  # the error has said it all
    width = terminal.console().width
    for report in reports:
        ending = _ending(report, wants_fix=wants_fix, has_page=has_page)
        if is_single or report.fix:
            terminal.show(report_view.render(report, terminal.lang, width, ending))
    if not is_single:
        terminal.show(summary.render(reports, terminal.lang, width))


def _ending(report: Report, *, wants_fix: bool, has_page: bool) -> "list[Paragraph]":
    """Show the fix if it was asked for. Otherwise only say that there is one."""
    from puddlepath.drawing.reports.account import fix_account
    from puddlepath.drawing.reports.parts import Sentence, Tone

    if report.passed:
        can_replay = report.language and problem_named(report.problem).has_table() and not has_page
        return [[Sentence(OFFER_REPLAY(), Tone.QUIET)]] if can_replay else []
    if wants_fix:
        return fix_account(report)
    is_mended = any(found.confirmed for found in report.mistakes)
    return [[Sentence(OFFER(), Tone.QUIET)]] if is_mended else []


def _mention(left_out: list[str], terminal: Terminal) -> None:
    if left_out:
        sentence = LEFT_OUT(number=len(left_out), name=printable(left_out[0]))
        terminal.result(terminal.text(sentence))


def _save(
    results: list[Result], output: feedback.Feedback | str, terminal: Terminal, *, wants_fix: bool
) -> None:
    """Write what -o asked for. A run that gave no verdict writes nothing."""
    reports = [result.report for result in results]
    if all(report.verdict in (Verdict.SKIPPED, Verdict.NOT_RUN) for report in reports):
        return
    if isinstance(output, feedback.Feedback):
        output.save(results, terminal.lang, wants_fix=wants_fix)
        terminal.wrote(os.path.join(output.name, feedback.INDEX))
    elif sources.suffix_of(output) == ".patch":
        if patch.save(reports, output, terminal):
            terminal.wrote(output)
    else:
        write_text(output, _document(results, output, terminal.lang, wants_fix=wants_fix).encode())
        terminal.wrote(output)


def _document(results: list[Result], output: str, lang: str, *, wants_fix: bool) -> str:
    if sources.suffix_of(output) == ".html":
        from puddlepath.web import document

        return document.of_report(results[0].report, lang, results[0].sample, wants_fix)
    from puddlepath.drawing.reports.results import as_markdown

    return as_markdown([result.report for result in results], lang)


def _status(result: Result) -> int:
    if result.error:
        return status_of(result.error)
    return DONE if result.report.verdict in (Verdict.PASS, Verdict.SKIPPED) else FAILED


def _as_json(report: Report, terminal: Terminal) -> dict[str, object]:
    fields = asdict(replace(report, where=None, mistakes=[], fix=None))
    fields["mistakes"] = [found.as_json() for found in report.mistakes]
    fields["fix"] = report.fix.as_json() if report.fix else None
    fields["where"] = report.where.as_json() if report.where else None
    fields["notes"] = [terminal.text(note) for note in report.notes]
    if example := fields["counterexample"]:
        example["expected"] = str(example["expected"])
    return fields


@contextmanager
def interrupt_on_termination() -> Iterator[None]:
    """Clean up after `kill` or a closed terminal, just as after Ctrl-C. `nohup` is respected."""
    numbers = [number for number in ENDING_SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, signal.default_int_handler) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
