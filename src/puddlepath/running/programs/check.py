"""Build a program, and let the search run it."""

from puddlepath.checking.report import Report
from puddlepath.checking.requests import drive
from puddlepath.checking.search import examine
from puddlepath.checking.solution import Solution
from puddlepath.checking.verdict import Verdict
from puddlepath.problems import Problem
from puddlepath.running.build_errors import BuildError
from puddlepath.running.language import Language
from puddlepath.running.processes.workspaces import workspace
from puddlepath.running.programs.runner import ProgramRunner
from puddlepath.running.recorder.session import Recorder


def examine_program(
    solution: Solution, language: Language, problem: Problem, time_limit: float
) -> Report:
    """Return the report on a program's source."""
    with workspace() as folder:
        try:
            program = language.build(solution.source, folder, problem)
        except BuildError as error:
            causes = error.notes_for(solution.file)
            return Report(solution.file, language.id, Verdict.BUILD_ERROR, notes=causes)
        runner = ProgramRunner(language, program, folder, time_limit, problem)
        search = examine(solution, problem, time_limit)
        if not problem.has_table():  # a recording would hold little but factorials
            return drive(search, runner.answer)
        with Recorder(runner, solution.source, problem) as recorder:
            return drive(search, recorder.answer)
