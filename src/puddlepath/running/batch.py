"""Check many files and folders. One bad file stops nothing."""

import os
from collections.abc import Generator
from contextlib import closing, suppress
from functools import partial
from typing import NamedTuple

from puddlepath.checking.notes import observation
from puddlepath.checking.report import Report
from puddlepath.checking.table.own_run import OwnRun
from puddlepath.checking.verdict import Verdict
from puddlepath.errors import PuddlepathError
from puddlepath.files import naming
from puddlepath.running.check import check_submission, native_host
from puddlepath.running.watch import watch_submission
from puddlepath.running.workers import on_every_core
from puddlepath.submission import folders, sources
from puddlepath.submission.folders import Unchecked
from puddlepath.submission.settings import Settings
from puddlepath.submission.submission import Submission, from_file


class Result(NamedTuple):
    """A file's report, and the error that kept it from being run, if one did."""

    report: Report
    error: PuddlepathError | None = None
    sample: OwnRun | None = None  # of a solution that passed, if that was asked for


def read_path(path: str, settings: Settings) -> list[Submission | Unchecked]:
    """Read a file that the user named, which is never skipped, or all that a folder holds."""
    if os.path.isdir(path):
        return folders.read_folder(path, settings)
    try:
        with naming(path):
            return [from_file(path, settings)]
    except PuddlepathError as error:
        return [Unchecked(path, error, sources.language_of(path))]


def results_of(
    files: list[Submission | Unchecked], settings: Settings, with_samples: bool = False
) -> Generator[Result, None, None]:
    """Check the submissions side by side, and yield every result in order. Closing ends them."""
    submissions = [file for file in files if isinstance(file, Submission)]
    with closing(on_every_core(partial(_check, with_sample=with_samples), submissions)) as finished:
        for file in files:
            yield _unchecked(file, settings) if isinstance(file, Unchecked) else next(finished)


def _check(submission: Submission, with_sample: bool) -> Result:
    try:
        report = check_submission(submission, native_host())
    except PuddlepathError as error:
        unchecked = Unchecked(submission.file, error, submission.code.language)
        return _unchecked(unchecked, submission.settings)
    if with_sample and report.passed:
        with suppress(PuddlepathError):  # the verdict stands without a replay
            return Result(report, sample=watch_submission(submission, None, native_host()))
    return Result(report)


def _unchecked(file: Unchecked, settings: Settings) -> Result:
    if isinstance(file.why, PuddlepathError):
        verdict, why, error = Verdict.NOT_RUN, observation(file.why.args[0]), file.why
    else:
        verdict, why, error = Verdict.SKIPPED, observation(file.why), None
    language = file.language.id if file.language else None
    report = Report(file.file, language, verdict, notes=(why,), problem=settings.problem.id)
    return Result(report, error)
