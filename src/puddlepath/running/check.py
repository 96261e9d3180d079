"""`check` and `check_code`: build a solution, and let the search run it."""

import os
from dataclasses import replace

from puddlepath.checking.notes import Role, advice
from puddlepath.checking.report import Report
from puddlepath.checking.requests import drive
from puddlepath.checking.search import examine
from puddlepath.checking.solution import Solution
from puddlepath.checking.verdict import Verdict
from puddlepath.errors import InputError
from puddlepath.files import File, naming
from puddlepath.messages import files as file_words
from puddlepath.messages import quote
from puddlepath.messages import sources as words
from puddlepath.problems import PROGRAMMERS
from puddlepath.running.build_errors import BuildError
from puddlepath.running.intake import documents, sources
from puddlepath.running.intake.attempts import is_attempt
from puddlepath.running.intake.renumbering import renumbered
from puddlepath.running.intake.signatures import signatures
from puddlepath.running.intake.signs import require_fitting, second_thoughts
from puddlepath.running.job import Job, Settings, job_for, valid_settings
from puddlepath.running.loading import load
from puddlepath.running.own_calls import blame_own_call
from puddlepath.running.processes.workspaces import workspace
from puddlepath.running.programs.check import examine_program
from puddlepath.running.recorder.session import Recorder
from puddlepath.running.runner import Runner

PASTED = "<code>"  # the file of a report from check_code


def check(
    file: File,
    *,
    time_limit: float | None = None,
    problem: str | None = None,
    language: str | None = None,
) -> Report:
    """Check a solution in Python, Java, C++ or JavaScript. The file is never changed.

    It may be source code, plain text, a notebook or a Markdown post. `time_limit` is the CPU
    seconds allowed for one input, and `problem` a judge's id, which a LeetCode solution does not
    need. A failing solution is a Report; an unreadable file raises InputError, and a missing
    compiler ToolchainError. docs/checking.md says what a running solution can reach.
    """
    settings = valid_settings(time_limit, problem, language)
    if not isinstance(file, str | os.PathLike):
        raise InputError(words.NOT_FILE(value=quote(file)))
    path = os.fspath(file)
    if "\n" in path and signatures(path):
        raise InputError(words.CODE_FOR_FILE())
    with naming(path):
        job = job_for(path, sources.read(path), settings)
    return run_check(job)


def check_code(
    text: str,
    *,
    time_limit: float | None = None,
    problem: str | None = None,
    language: str | None = None,
) -> Report:
    """Check a solution that is given as a string, as `check` does a file.

    The language is recognised unless it is given. InputError says so if that is unsure.
    """
    settings = valid_settings(time_limit, problem, language)
    if not isinstance(text, str):
        raise InputError(words.NOT_CODE(value=quote(text)))
    if "\0" in text:
        raise InputError(file_words.BINARY())
    return run_check(job_for(PASTED, documents.tidy(text), settings))


def run_check(job: Job) -> Report:
    """Check code that has been read."""
    code, settings = job.code, job.settings
    language = sources.BY_ID[code.language]
    solution = Solution(
        file=job.file, source=code.text, language=language.id, traits=language.traits
    )
    require_fitting(code.text, settings.problem)
    if settings.problem.call is None:
        report = examine_program(solution, language, settings.problem, settings.time_limit)
    else:
        report = _build_and_examine(solution, settings)
        if not report.passed and settings.problem is PROGRAMMERS and _looks_foreign(solution):
            report = _with_doubt(report)
        report = replace(report, notes=(*report.notes, *second_thoughts(code.text, report)))
    if code.cells:
        report = renumbered(report, code.cells)
    return replace(report, problem=settings.problem_id)


def _build_and_examine(solution: Solution, settings: Settings) -> Report:
    language, problem = sources.BY_ID[solution.language], settings.problem
    with workspace() as folder:
        try:
            program = language.build(solution.source, folder, problem)
            runner = Runner(language, program, folder, settings.time_limit)
            notes = load(runner, problem.function)
        except BuildError as error:
            causes = error.notes_for(solution.file)
            return Report(solution.file, language.id, Verdict.BUILD_ERROR, notes=causes)
        with Recorder(runner, solution.source, problem) as recorder:
            report = drive(examine(solution, problem, settings.time_limit), recorder.answer)
        if program.script and report.counterexample:
            blame = blame_own_call(program.script, problem.function.name, report, solution.source)
            report = drive(blame, runner.answer)
    return replace(report, notes=(*report.notes, *notes))


def _looks_foreign(solution: Solution) -> bool:
    source = solution.source
    return bool(signatures(source)) and not is_attempt(source, PROGRAMMERS, solution.file)


def _with_doubt(report: Report) -> Report:
    """Say that the file may solve another problem. No mistake of this one is then worth naming."""
    kept = [note for note in report.notes if note.role not in (Role.WHY, Role.HINT)]
    return replace(report, mistake=None, where=None, notes=(*kept, advice(words.MAY_BE_ANOTHER())))
