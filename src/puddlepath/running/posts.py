"""Give each solution in a post its verdict, in one report."""

from collections.abc import Callable
from dataclasses import replace

from puddlepath.checking.notes import Role, note
from puddlepath.checking.report import Report
from puddlepath.checking.verdict import Verdict
from puddlepath.errors import ToolchainError
from puddlepath.messages import Text
from puddlepath.messages import sources as words
from puddlepath.submission.submission import Submission


def check_each(solutions: list[Submission], check: Callable[[Submission], Report]) -> Report:
    """List every verdict above the report on the first that fails, or else on the last."""
    listed = [words.SEVERAL_SOLUTIONS(number=len(solutions))]
    reports: dict[int, Report] = {}  # by their first lines
    trouble = None
    for solution in solutions:
        line, language = solution.code.first_line, solution.code.language.label
        if any(
            not report.passed for report in reports.values()
        ):  # only the first failure's fix is shown
            solution = replace(solution, settings=replace(solution.settings, wants_fix=False))
        try:
            reports[line] = check(solution)
            verdict = _in_brief(reports[line])
        except ToolchainError as error:  # another solution may still have a failure to show
            trouble, verdict = error, Verdict.NOT_RUN.label()
        listed.append(words.ONE_OF_SEVERAL(line=line, language=language, verdict=verdict))

    failed = [line for line, report in reports.items() if not report.passed]
    if trouble and not failed:
        raise trouble
    line = failed[0] if failed else max(reports)
    preface = [note(Role.PREFACE, text) for text in listed]
    if failed or reports[line].notes:
        preface.append(note(Role.PREFACE, words.REST_IS_ABOUT(line=line), line))
    return replace(reports[line], notes=(*preface, *reports[line].notes))


def _in_brief(report: Report) -> Text:
    ids = ", ".join(found.id for found in report.mistakes if found.id)
    label = report.verdict.label()
    return words.WITH_MISTAKES(verdict=label, mistakes=ids) if ids else label
