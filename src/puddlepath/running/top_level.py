"""Give the verdict on a file whose top-level statements had to be set aside."""

from dataclasses import replace

from puddlepath.checking.notes import finding
from puddlepath.checking.outcome import Cause, Ending, Outcome
from puddlepath.checking.report import Report
from puddlepath.checking.requests import Manner, Request
from puddlepath.checking.verdict import judge
from puddlepath.checking.where.result import Where
from puddlepath.messages import judges as words
from puddlepath.running.loading import Loaded, Trouble
from puddlepath.running.runner import Runner


def with_top_level(report: Report, loaded: Loaded, runner: Runner) -> Report:
    """Add what to change before submitting. A file that would stop the judge does not pass."""
    troubles = [each.as_note(function_is_right=report.passed) for each in loaded.troubles]
    advice = (*report.notes, *loaded.artifact.staged.notes)
    stop = _what_stops_it(loaded, runner) if report.passed else None
    if stop is None:
        return replace(report, notes=(*advice, *troubles))
    findings = map(finding, [words.FUNCTION_IS_RIGHT(cases=report.cases), *troubles])
    return replace(
        report,
        verdict=judge(stop.outcome, expected=0),
        notes=(*findings, *advice),
        where=Where(line=stop.line, cell=None, table=None, source=runner.source),
    )


def _what_stops_it(loaded: Loaded, runner: Runner) -> Trouble | None:
    """Return the first statement that would stop the judge, if any would."""
    troubles = [each for each in loaded.troubles if not _was_refused(each.outcome)]
    certain = [each for each in troubles if each.outcome.ending is not Ending.INPUT]
    if certain or not troubles:
        return troubles[0] if troubles else None
    # Some ways to read input merely find none, and go on. So run the file as it is.
    case = runner.problem.suite.small[0]
    outcome = runner.run(loaded.as_submitted, Request([case], Manner.ALONE)).results[case]
    return None if outcome.returned or _was_refused(outcome) else troubles[0]


def _was_refused(outcome: Outcome) -> bool:
    """That is our doing, and the judge may allow it."""
    return outcome.cause is Cause.REFUSED
