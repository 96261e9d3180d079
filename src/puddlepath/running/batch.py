"""Check many files and folders. One bad file stops nothing."""

import os
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

from puddlepath.checking.notes import finding
from puddlepath.checking.report import Report
from puddlepath.checking.verdict import Verdict
from puddlepath.errors import InputError, PuddlepathError
from puddlepath.files import in_file, naming
from puddlepath.messages import Text, printable
from puddlepath.messages import files as file_words
from puddlepath.messages import sources as words
from puddlepath.running.check import run_check
from puddlepath.running.intake import folders, sources
from puddlepath.running.intake.attempts import is_attempt
from puddlepath.running.intake.documents import Code, NoCodeError
from puddlepath.running.intake.judges import contradicting
from puddlepath.running.intake.recognition import CannotRunError
from puddlepath.running.intake.signatures import signatures
from puddlepath.running.intake.signs import why_skipped
from puddlepath.running.job import Job, Settings, job_for
from puddlepath.running.processes.workers import on_every_core
from puddlepath.running.programs.command import check_command


class Result(NamedTuple):
    """A file's report, and the error that kept it from being run, if one did."""

    report: Report
    error: PuddlepathError | None = None


@dataclass(frozen=True)
class Command:
    """What `--run` gave, which stands in a report where a file's name would."""

    file: str
    settings: Settings


Entry = Job | Command | Result  # a row of the table, before and after its work


def entries_for(path: str, settings: Settings) -> list[Entry]:
    """Read a file that the user named, which is never skipped, or all that a folder holds."""
    if os.path.isdir(path):
        return list(_entries_in(path, settings)) or [_empty(path, settings)]
    try:
        with naming(path):
            return [job_for(path, sources.read(path), settings)]
    except PuddlepathError as error:
        return [not_run(path, error, settings)]


def results_of(entries: list[Entry]) -> Generator[Result, None, None]:
    """Run the jobs side by side, and yield every result in order. Closing this ends them."""
    jobs = [entry for entry in entries if not isinstance(entry, Result)]
    with closing(on_every_core(_run, jobs)) as finished:
        for entry in entries:
            yield entry if isinstance(entry, Result) else next(finished)


def not_run(file: str, error: PuddlepathError, settings: Settings) -> Result:
    """Return the result for a file that an error kept from being run."""
    return Result(_unchecked(file, Verdict.NOT_RUN, error.args[0], settings), error)


def _run(job: Job | Command) -> Result:
    if isinstance(job, Command):
        return Result(check_command(job.file, job.settings.problem, job.settings.time_limit))
    try:
        return Result(run_check(job))
    except PuddlepathError as error:
        report = _unchecked(job.file, Verdict.NOT_RUN, error.args[0], job.settings, job.code)
        return Result(report, error)


def _entries_in(folder: str, settings: Settings) -> Iterator[Entry]:
    closed: list[OSError] = []
    for path in folders.files_in(folder, closed.append):
        try:
            with naming(path):
                entry = _entry_found(path, os.path.relpath(path, folder), settings)
        except PuddlepathError as error:
            entry = not_run(path, error, settings)
        if entry:
            yield entry
    for refusal in closed:  # there may be an attempt inside
        cause = file_words.UNREADABLE(cause=refusal.strerror)
        problem = in_file(refusal.filename, cause)
        yield not_run(refusal.filename, InputError(problem), settings)


def _entry_found(path: str, inner_path: str, settings: Settings) -> Entry | None:
    """Decide what becomes of a file that was found in a folder. Prose gets no row."""

    def skipped(why: Text) -> Result:
        return Result(_unchecked(path, Verdict.SKIPPED, why, settings))

    if other := folders.OTHER_LANGUAGES.get(sources.suffix_of(path)):
        return skipped(words.OTHER_LANGUAGE(language=other))
    try:
        text = sources.read(path)
    except PuddlepathError:
        if folders.may_be_prose(path) and os.access(path, os.R_OK):
            return None  # it is a program, or far longer than any solution
        raise
    if folders.may_be_prose(path) and not folders.holds_a_solution(text, path):
        return None
    try:
        language = None if sources.language_of(path) else settings.language
        code = sources.code_in(text, path, language, settings.asked)
    except CannotRunError as error:
        return skipped(words.OTHER_LANGUAGE(language=error.language))
    except NoCodeError:
        return skipped(words.NO_DEFINITION())
    except InputError:
        if folders.may_be_prose(path) and not is_attempt(text, settings.problem, inner_path):
            return skipped(words.ANOTHER())
        raise
    return _entry_for_code(path, inner_path, code, settings)


def _entry_for_code(path: str, inner_path: str, code: Code, settings: Settings) -> Entry:
    """Check code that was found in a folder, unless it is for another problem."""

    def skipped(why: Text) -> Result:
        return Result(_unchecked(path, Verdict.SKIPPED, why, settings, code))

    if why := why_skipped(code.text, settings.problem):
        return skipped(why)
    if settings.asked and contradicting(code.text, settings.asked):
        return skipped(words.ANOTHER())
    settings = settings.for_code(code.text)
    if is_attempt(code.text, settings.problem, inner_path):
        return Job(path, code, settings)
    if settings.problem.call is None or signatures(code.text):
        return skipped(words.ANOTHER())
    return skipped(words.NO_DEFINITION())


def _empty(folder: str, settings: Settings) -> Result:
    problem = words.NO_FILES(name=printable(folder), suffixes=sources.SUFFIXES)
    return not_run(folder, InputError(problem), settings)


def _unchecked(
    file: str, verdict: Verdict, why: Text, settings: Settings, code: Code | None = None
) -> Report:
    language = None
    if code:
        language = code.language
    elif by_name := sources.language_of(file):
        language = by_name.id
    return Report(file, language, verdict, notes=(finding(why),), problem=settings.problem_id)
