"""`check` and `check_code`: read a submission, build it, and let the search examine it."""

import os
from dataclasses import replace
from functools import partial

from puddlepath.checking.notes import Role
from puddlepath.checking.report import Report
from puddlepath.checking.requests import drive
from puddlepath.checking.search import examine
from puddlepath.checking.sisters import blame_sister_problem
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
from puddlepath.running.copies import Copies, read_code
from puddlepath.running.doubts import for_another_function, with_doubts
from puddlepath.running.finishing import with_fix_in_place, with_mistakes_listed
from puddlepath.running.own_calls import blame_own_call
from puddlepath.running.posts import check_each
from puddlepath.running.renumbering import renumbered
from puddlepath.running.run_all import after_run_all
from puddlepath.running.runner import Runner
from puddlepath.running.side_effects import blame_prints, blame_redirection
from puddlepath.running.top_level import with_top_level
from puddlepath.running.trouble import never_a_verdict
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
    """Check a solution in Python, Java, C++ or JavaScript. The file is never changed.

    It may be source code, plain text, a notebook or a Markdown post. `time_limit` is the CPU
    seconds allowed for one input, and `problem` a judge's id, which a LeetCode solution does not
    need. A failing solution is a Report; an unreadable file raises InputError, and a missing
    compiler ToolchainError. docs/checking.md says what a running solution can reach.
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
    check_text = partial(
        build_and_examine, submission.file, language=code.language, settings=settings, host=host
    )
    report = check_text(code.text)
    if report.verdict is Verdict.BUILD_ERROR:
        report = typos.for_build_error(report, submission, check_text)
    if not report.passed:
        report = with_doubts(typos.with_nearest_name(report, code), submission)
    report = with_fix_in_place(with_mistakes_listed(report, code.text), submission)
    report = replace(report, notes=(*report.notes, *code.notes))
    return renumbered(report, code.cells) if code.cells else report


def build_and_examine(
    file: str, source: str, language: Language, settings: Settings, host: Host
) -> Report:
    """Check a function, a program or the user's own command."""
    problem, time_limit = settings.problem, settings.time_limit
    with Runner(host, language, source, problem, time_limit) as runner:
        try:
            loaded = runner.prepare()
        except BuildError as error:
            causes = error.notes_for(file)
            return Report(file, language.id, Verdict.BUILD_ERROR, notes=causes, problem=problem.id)
        solution = solution_for(file, source, runner)
        check_copy = partial(_check_copy, file, runner)
        with Copies(
            runner, loaded.artifact.staged, check_copy, wants_fix=settings.wants_fix
        ) as lab:
            report = drive(examine(solution, problem, time_limit, lab), runner.answer)

        # The counting may be right, and something else in the way. Each of these runs to see.
        if (script := runner.script()) and report.counterexample:
            report = drive(blame_own_call(script, language.id, report, source), runner.answer)
        report = drive(blame_sister_problem(report, problem), runner.answer)
        report = blame_redirection(report, runner)
        report = blame_prints(report, solution, runner)
        return with_top_level(report, loaded, runner)


def solution_for(file: str, source: str, runner: Runner) -> Solution:
    """Return a source as the search sees it."""
    language, read = runner.language, partial(read_code, runner, source)
    return Solution(
        file=file, source=source, language=language.id, traits=language.traits, read=read
    )


def _check_copy(file: str, runner: Runner, source: str) -> Report:
    """Give a mended copy all of a check but the search for a fix."""
    with Runner(runner.host, runner.language, source, runner.problem, runner.time_limit) as own:
        try:
            loaded = own.prepare()
        except BuildError:
            return Report(file, own.language.id, Verdict.BUILD_ERROR)
        solution = solution_for(file, source, own)
        report = drive(examine(solution, own.problem, own.time_limit), own.answer)
        return with_top_level(blame_prints(report, solution, own), loaded, own)
