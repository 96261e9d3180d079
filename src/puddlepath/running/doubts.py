"""Say when failing code may be for another problem, or in another language."""

from dataclasses import replace

from puddlepath.checking.mistakes.constant import CONSTANT
from puddlepath.checking.notes import Role, advice, finding, note
from puddlepath.checking.report import Report
from puddlepath.checking.verdict import Verdict
from puddlepath.messages import programs
from puddlepath.messages import sources as words
from puddlepath.problems import PROBLEMS, PROGRAMMERS
from puddlepath.submission.attempts import why_no_attempt
from puddlepath.submission.judges import PROGRAM_IDS, speaks_of_puddles
from puddlepath.submission.outline import likely_languages
from puddlepath.submission.submission import Submission


def for_another_function(submission: Submission) -> Report | None:
    """Report on code that has another problem's function in place of the judge's. It is not run."""
    code, problem = submission.code, submission.settings.problem
    if problem.call is None or code.signatures() or _other_language(submission):
        return None
    why = why_no_attempt(code, problem)
    if why is None or why.message is words.NO_DEFINITION:
        return None
    known = ", ".join(f"{each.judge.name} {each.title}" for each in PROBLEMS)
    notes = finding(why), advice(words.KNOWN_PROBLEMS(known=known))
    verdict = Verdict.BUILD_ERROR
    return Report(submission.file, code.language.id, verdict, notes=notes, problem=problem.id)


def with_doubts(report: Report, submission: Submission) -> Report:
    """Add each doubt to a failing report. Another problem's code is told of no mistake."""
    code, problem = submission.code, submission.settings.problem
    if _may_be_for_another_problem(report, submission):
        kept = [each for each in report.notes if each.role not in (Role.WHY, Role.HINT)]
        report = report.blaming(None, None, [*kept, advice(words.MAY_BE_ANOTHER())])
    if report.verdict is Verdict.BUILD_ERROR and (other := _other_language(submission)):
        looks_like = words.LOOKS_LIKE(chosen=code.language.label, other=other)
        report = replace(report, notes=(note(Role.PREFACE, looks_like), *report.notes))
    if problem.call and code.reads_input and not speaks_of_puddles(code):
        hint = advice(programs.MAY_BE_A_PROGRAM(ids=PROGRAM_IDS))
        report = replace(report, notes=(*report.notes, hint))
    return report


def _may_be_for_another_problem(report: Report, submission: Submission) -> bool:
    """Reading may show it. So may other names, in a run with no table and no known mistake."""
    code, problem = submission.code, submission.settings.problem
    if problem is not PROGRAMMERS or not code.signatures():
        return False
    if why_no_attempt(code, problem):
        return True
    names = {name for function in code.signatures() for name in function.names}
    if speaks_of_puddles(code) or {"m", "n"} <= names or not report.counterexample:
        return False
    has_table = report.where is not None and report.where.table is not None
    is_mended = any(found.confirmed for found in report.mistakes)
    return not has_table and not is_mended and report.mistake in (None, CONSTANT.id)


def _other_language(submission: Submission) -> str | None:
    """Name the language that the code looks like, if it is not the one that it is run as."""
    likely = likely_languages(submission.code.text)
    is_other = len(likely) == 1 and likely[0] is not submission.code.language
    return likely[0].label if is_other else None
