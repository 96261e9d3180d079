"""Say when failing code may be for another problem, or in another language."""

from dataclasses import replace

from puddlepath.checking.notes import Role, advice, note, observation
from puddlepath.checking.report import Report
from puddlepath.checking.reporting import report_on_a_build_error
from puddlepath.checking.solution import Solution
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
    notes = observation(why), advice(words.KNOWN_PROBLEMS(known=known))
    return report_on_a_build_error(solution_of(submission), problem, notes)


def solution_of(submission: Submission) -> Solution:
    """Return the code as the judging sees it, with what reading shows of its problem."""
    code, problem = submission.code, submission.settings.problem
    may_be_any = problem is PROGRAMMERS and bool(code.signatures())  # many have a `solution`
    names = {name for function in code.signatures() for name in function.names}
    return Solution(
        file=submission.file,
        source=code.text,
        language=code.language.id,
        traits=code.language.traits,
        is_for_another_problem=may_be_any and why_no_attempt(code, problem) is not None,
        reads_input=bool(code.reads_input),
        has_its_own_names=may_be_any and not speaks_of_puddles(code) and not {"m", "n"} <= names,
    )


def with_doubts(report: Report, submission: Submission) -> Report:
    """Add a note for each doubt to a failing report."""
    code, problem = submission.code, submission.settings.problem
    if report.verdict is Verdict.BUILD_ERROR and solution_of(submission).is_for_another_problem:
        report = replace(report, notes=(*report.notes, advice(words.MAY_BE_ANOTHER())))
    if report.verdict is Verdict.BUILD_ERROR and (other := _other_language(submission)):
        looks_like = words.LOOKS_LIKE(chosen=code.language.label, other=other)
        report = replace(report, notes=(note(Role.PREFACE, looks_like), *report.notes))
    if problem.call and code.reads_input and not speaks_of_puddles(code):
        hint = advice(programs.MAY_BE_A_PROGRAM(ids=PROGRAM_IDS))
        report = replace(report, notes=(*report.notes, hint))
    return report


def _other_language(submission: Submission) -> str | None:
    """Name the language that the code looks like, if it is not the one that it is run as."""
    likely, language = likely_languages(submission.code.text), submission.code.language
    is_other = len(likely) == 1 and likely[0] not in (language, language.extends)
    return likely[0].label if is_other else None
