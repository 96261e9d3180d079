"""`check` and `check_code`: read a submission, build it, and have it examined."""

import os
from dataclasses import replace
from functools import partial

from puddlepath.checking.examination import Depth
from puddlepath.checking.examine import examine
from puddlepath.checking.notes import Role
from puddlepath.checking.report import Report
from puddlepath.checking.reporting import report_on_a_build_error
from puddlepath.checking.requests import drive
from puddlepath.checking.solution import Solution
from puddlepath.checking.verdict import Verdict
from puddlepath.errors import InputError
from puddlepath.files import File, naming
from puddlepath.hosts.host import Host
from puddlepath.languages.build_errors import BuildError
from puddlepath.languages.language import Language
from puddlepath.messages import quote
from puddlepath.messages import sources as words
from puddlepath.running import typos
from puddlepath.running.doubts import for_another_function, solution_of, with_doubts
from puddlepath.running.finishing import with_fix_in_place
from puddlepath.running.our_faults import never_a_verdict
from puddlepath.running.posts import check_each
from puddlepath.running.renumbering import renumbered
from puddlepath.running.run_all import after_run_all
from puddlepath.running.runner import Runner
from puddlepath.submission.outline import outline_of
from puddlepath.submission.settings import Settings, valid_settings
from puddlepath.submission.submission import Submission, from_file, from_paste, from_text


def check(
    file: File,
    *,
    time_limit: float | None = None,
    problem: str | None = None,
    language: str | None = None,
    fix: bool = False,
) -> Report:
    """Check a solution in Python, Java, C++, JavaScript or TypeScript.

    The file is never changed. It may be source code, plain text, a notebook or a Markdown post.
    `time_limit` is the CPU seconds allowed for one input, and `problem` a judge's id, which a
    LeetCode solution does not need. A failing solution is a Report; an unreadable file raises
    InputError, and a missing compiler ToolchainError. docs/checking.md says what a running
    solution can reach.
    """
    settings = valid_settings(time_limit, problem, language, fix)
    if not isinstance(file, str | os.PathLike):
        raise InputError(words.NOT_FILE(value=quote(file)))
    path = os.fspath(file)
    if "\n" in path and outline_of(path).signatures():
        raise InputError(words.CODE_FOR_FILE())
    with naming(path):
        submission = from_file(path, settings)
    return check_submission(submission, native_host())


def check_code(
    text: str,
    *,
    time_limit: float | None = None,
    problem: str | None = None,
    language: str | None = None,
    fix: bool = False,
) -> Report:
    """Check a solution that is given as a string, as `check` does a file.

    The language is recognised unless it is given. InputError says so if that is unsure.
    """
    submission = from_paste(text, valid_settings(time_limit, problem, language, fix))
    return check_submission(submission, native_host())


def native_host() -> Host:
    """Return the host that runs processes. It is loaded only now, since a browser has none."""
    from puddlepath.hosts.native.host import NativeHost

    return NativeHost()


def check_submission(submission: Submission, host: Host) -> Report:
    """Check code that has been read. Of a post's solutions, report the first that fails."""
    check_one = partial(_check_one, host=host)
    with never_a_verdict():
        if submission.earlier:
            report = check_each([*submission.earlier, submission], check_one)
        else:
            report = check_one(submission)
        code, fix = submission.code, report.fix
        if fix and fix.complete and code.text != submission.text and not code.cells:
            # Only the code was mended and checked, and the file has more in it than that.
            settings = replace(submission.settings, wants_fix=False)
            passes = check_submission(from_text(submission.file, fix.code, settings), host).passed
            report = replace(report, fix=replace(fix, complete=passes))
        return report


def _check_one(submission: Submission, host: Host) -> Report:
    report = for_another_function(submission)
    if report is not None:
        return report
    code, set_aside = after_run_all(submission, host)
    report = _check_code(replace(submission, code=code), host)
    errors = [each for each in report.notes if each.role is Role.ERROR]
    if any(statement.is_missed_in(error) for statement in set_aside for error in errors):
        return _check_code(submission, host)  # it is no stray line, so its own error is the cause
    return report


def _check_code(submission: Submission, host: Host) -> Report:
    code, settings = submission.code, submission.settings

    def check_text(source: str) -> Report:
        solution = replace(solution_of(submission), source=source)
        return build_and_examine(solution, code.language, settings, host)

    report = check_text(code.text)
    if report.verdict is Verdict.BUILD_ERROR:
        report = typos.for_build_error(report, submission, check_text)
    if settings.wants_fix and not report.passed:
        report = typos.with_lines_added(report, code.text, check_text)
    if not report.passed:
        report = with_doubts(typos.with_nearest_name(report, code), submission)
    report = with_fix_in_place(replace(report, notes=(*report.notes, *code.notes)), submission)
    return renumbered(report, code.cells) if code.cells else report


def build_and_examine(
    solution: Solution, language: Language, settings: Settings, host: Host
) -> Report:
    """Check a function, a program or the user's own command."""
    problem, time_limit = settings.problem, settings.time_limit
    with Runner(host, language, solution.source, problem, time_limit) as runner:
        try:
            runner.prepare()
        except BuildError as error:
            return report_on_a_build_error(solution, problem, error.notes_for(solution.file))
        depth = Depth.FIX if settings.wants_fix else Depth.MISTAKES
        asks = examine(replace(solution, parse=runner.parse), problem, time_limit, depth)
        report = drive(asks, runner.answer)
        if runner.copies_trouble and settings.wants_fix:
            raise runner.copies_trouble  # "no fix was found" would be untrue
        return report
