"""`check` and `check_code`: build a solution, and let the search run it."""

import math
import os
from dataclasses import dataclass, replace

from puddlepath.checking.notes import Role, advice, finding
from puddlepath.checking.report import Report
from puddlepath.checking.requests import drive
from puddlepath.checking.search import examine
from puddlepath.checking.solution import Solution
from puddlepath.checking.verdict import Verdict
from puddlepath.errors import InputError
from puddlepath.files import File
from puddlepath.messages import files as file_words
from puddlepath.messages import quote
from puddlepath.messages import sources as words
from puddlepath.problems import PROBLEMS, PROGRAMMERS, Problem
from puddlepath.problems.lookup import problem_named
from puddlepath.running.build_errors import BuildError
from puddlepath.running.intake import documents, notebooks, sources
from puddlepath.running.intake.documents import Code
from puddlepath.running.intake.judges import contradicting, recognise_problem
from puddlepath.running.intake.recognition import require_named
from puddlepath.running.intake.relevance import Relevance, counts_routes, relevance
from puddlepath.running.intake.renumbering import where_in_cells
from puddlepath.running.intake.signatures import signatures
from puddlepath.running.intake.signs import require_fitting, second_thoughts
from puddlepath.running.loading import load
from puddlepath.running.own_calls import blame_own_call
from puddlepath.running.processes.workspaces import workspace
from puddlepath.running.programs.check import examine_program
from puddlepath.running.recorder.session import Recorder
from puddlepath.running.runner import Runner

PASTED = "<code>"  # the file of a report from check_code


@dataclass(frozen=True)
class Settings:
    """What the user asked for, validated. It holds ids, so that another process can take it."""

    problem_id: str
    time_limit: float
    language: str | None
    problem_is_given: bool = False
    limit_is_given: bool = False

    @property
    def problem(self) -> Problem:
        """The judge's rules."""
        return problem_named(self.problem_id)

    @property
    def asked(self) -> Problem | None:
        """The problem, if the user named it."""
        return self.problem if self.problem_is_given else None

    def for_code(self, text: str) -> "Settings":
        """Take the problem from the code, or refuse code that is for another than was asked."""
        if self.problem_is_given:
            if other := contradicting(text, self.problem):
                call, asked = str(other.function), self.problem_id
                raise InputError(words.CONTRADICTS(call=call, found=other.id, asked=asked))
            return self
        problem = recognise_problem(text)
        seconds = self.time_limit if self.limit_is_given else problem.time_limit
        return replace(self, problem_id=problem.id, time_limit=seconds)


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
    compiler ToolchainError. This is not a sandbox: the solution runs with the caller's rights.
    """
    settings = valid_settings(time_limit, problem, language)
    if not isinstance(file, str | os.PathLike):
        raise InputError(words.NOT_FILE(value=quote(file)))
    path = os.fspath(file)
    if "\n" in path and signatures(path):
        raise InputError(words.CODE_FOR_FILE())
    with sources.naming(path):
        code = sources.code_in(sources.read(path), path, settings.language, settings.asked)
        settings = settings.for_code(code.text)
    return run_check(path, code, settings)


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
    code = sources.code_in(documents.tidy(text), PASTED, settings.language, settings.asked)
    return run_check(PASTED, code, settings.for_code(code.text))


def valid_settings(time_limit: float | None, problem: str | None, language: str | None) -> Settings:
    """Refuse bad arguments before any work, and fill in the defaults."""
    rules = PROBLEMS[0] if problem is None else problem_named(problem)
    seconds = rules.time_limit if time_limit is None else time_limit
    is_number = isinstance(seconds, int | float) and not isinstance(seconds, bool)
    if not is_number or not 0 < seconds < math.inf:
        raise InputError(words.BAD_LIMIT(value=quote(seconds)))
    language = None if language is None else require_named(language)
    return Settings(
        rules.id,
        seconds,
        language,
        problem_is_given=problem is not None,
        limit_is_given=time_limit is not None,
    )


def run_check(file: str, code: Code, settings: Settings, *, may_skip: bool = False) -> Report:
    """Check code that has been read. With `may_skip`, only if it turns out to count routes."""
    language = sources.BY_ID[code.language]
    solution = Solution(file=file, source=code.text, language=language.id, traits=language.traits)
    require_fitting(code.text, settings.problem)
    if settings.problem.call is None:
        report = examine_program(solution, language, settings.problem, settings.time_limit)
    else:
        report = _build_and_examine(solution, settings, may_skip)
        report = replace(report, notes=(*report.notes, *second_thoughts(code.text, report)))
    notes, where = report.notes, report.where
    if code.cells:
        notes = tuple(notebooks.in_cells(note, code.cells) for note in notes)
        where = where and where_in_cells(where, code.cells)
    return replace(report, problem=settings.problem_id, notes=notes, where=where)


def _build_and_examine(solution: Solution, settings: Settings, may_skip: bool) -> Report:
    language, problem = sources.BY_ID[solution.language], settings.problem
    skipped = Report(solution.file, language.id, Verdict.SKIPPED, notes=(finding(words.ANOTHER()),))
    in_doubt = may_skip or (problem is PROGRAMMERS and _looks_foreign(solution))
    with workspace() as folder:
        try:
            program = language.build(solution.source, folder, problem)
            runner = Runner(language, program, folder, settings.time_limit)
            notes = load(runner, problem.function)
        except BuildError as error:
            causes = error.notes_for(solution.file)
            report = Report(solution.file, language.id, Verdict.BUILD_ERROR, notes=causes)
            if may_skip:
                return skipped
            return _with_doubt(report) if in_doubt else report
        in_doubt = in_doubt and not drive(counts_routes(problem), runner.answer)
        if in_doubt and may_skip:
            return skipped
        with Recorder(runner, solution.source, problem) as recorder:
            report = drive(examine(solution, problem, settings.time_limit), recorder.answer)
        if program.script and report.counterexample:
            blame = blame_own_call(program.script, problem.function.name, report, solution.source)
            report = drive(blame, runner.answer)
    report = replace(report, notes=(*report.notes, *notes))
    return _with_doubt(report) if in_doubt else report


def _looks_foreign(solution: Solution) -> bool:
    is_attempt = relevance(solution.source, os.path.basename(solution.file)) is Relevance.THIS
    return not is_attempt and bool(signatures(solution.source))


def _with_doubt(report: Report) -> Report:
    """Say that the file may solve another problem. No mistake of this one is then worth naming."""
    kept = [note for note in report.notes if note.role not in (Role.WHY, Role.HINT)]
    return replace(report, mistake=None, where=None, notes=(*kept, advice(words.MAY_BE_ANOTHER())))
