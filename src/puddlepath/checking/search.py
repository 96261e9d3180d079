"""The order of the hunt: small grids, then big numbers, then speed; then shrink and confirm."""

import os
import time
from dataclasses import replace

from puddlepath import progress
from puddlepath.checking import cases, mistakes
from puddlepath.checking.cases import Case
from puddlepath.checking.outcome import Outcome, Results
from puddlepath.checking.report import Counterexample, Report
from puddlepath.checking.runner import Runner
from puddlepath.messages import Text, printable, say

SHRINK_SECONDS = 1.5


def examine(runner: Runner, blank: Report, source: str) -> Report:
    """Run the solution until its verdict is known, and fill in the report."""
    progress.report(1, 4)
    results = _light(runner)
    progress.report(2, 4)
    if runner.output.strip() and all(got.returned for got in results.values()):
        runner.notes.append(say("checking.prints"))
    failed = next(iter(_failures(results)), None)
    large = None
    if failed and results[failed].returned and len({got.text for got in results.values()}) == 1:
        results |= runner.batch(cases.heavy()[-1:])  # is it the same on a large grid too?
    if failed is None:
        results |= runner.batch(cases.heavy())
        failed = next((c for c in _failures(results) if not results[c].exhausted), None)
    progress.report(3, 4)
    if failed is None:
        failed, large = _efficiency(runner, results)
    if failed is None:
        return replace(blank, cases=len(results))

    if not results[failed].exhausted:
        failed = _shrink(runner, results, failed)
    first = results[failed]
    outcome = results[failed] = first if large and first.exhausted else runner.alone(failed)
    verdict, notes = outcome.verdict(failed), _details(outcome, runner, blank.file, source)
    mistake = None
    if not _agree(first, outcome):
        verdict = "unstable"
        notes = [say("checking.disagree", one=_told(first), two=_told(outcome))]
        outcome = outcome if first.verdict(failed) == "pass" else first
    elif outcome.exhausted and large in cases.SHAPES:
        mistake, more = mistakes.name_slowness(large, runner.batch(cases.ladder(large)))
        if mistake:  # a queue of routes may run out of memory first; the cure is the same
            verdict, notes = "slow", more
    else:
        mistake, more = mistakes.name(failed, results)
        notes += more
    got = outcome.text if outcome.returned else None
    smaller = (case for case in cases.light() if case.size < failed.size)
    smallest = failed.m * failed.n <= cases.TINY_AREA and all(case in results for case in smaller)
    example = Counterexample(failed.m, failed.n, failed.pairs, failed.expected, got, smallest)
    return Report(blank.file, blank.language, verdict, mistake, example, (*notes,), len(results))


def _failures(results: Results) -> list[Case]:
    return cases.in_order(case for case, got in results.items() if got.verdict(case) != "pass")


def _light(runner: Runner) -> Results:
    """Run the light cases, with [[]] for no puddles if that is all that the solution needs."""
    results = runner.batch(cases.light())
    failures = _failures(results)
    if failures and not any(case.puddles or results[case].exhausted for case in failures):
        runner.nested_empty = True
        again = runner.batch(failures)
        if not _failures(again):
            runner.notes.append(say("checking.nested-empty"))
            return results | again | runner.batch([c for c in cases.light() if c not in results])
        runner.nested_empty = False
    return results


def _efficiency(runner: Runner, results: Results) -> tuple[Case | None, str | None]:
    """Return the first case that fails, and its name if it is one of the largest."""
    for name, case in cases.efficiency().items():
        results[case] = runner.alone(case)
        if results[case].verdict(case) != "pass":
            return case, name
    return next(iter(_failures(results)), None), None


def _shrink(runner: Runner, results: Results, failed: Case) -> Case:
    """Look for a smaller wrong case, while the budget lasts."""
    deadline = time.monotonic() + SHRINK_SECONDS
    while failed.m * failed.n > cases.TINY_AREA:
        nearby = set(cases.smaller_than(failed))
        if not failed.puddles:  # shrinking a side at a time stops at 7×93 where 16×19 fails
            passed = [
                c.exact for c, got in results.items() if not c.puddles and got.verdict(c) == "pass"
            ]
            floor = max((exact for exact in passed if exact < failed.exact), default=0)
            smaller = cases.dry_grids()[: cases.dry_grids().index(failed)]
            nearby.update([case for case in smaller if case.exact > floor][:300])
        untried = [c for c in nearby - results.keys() if c.size < failed.size and c.m * c.n > 1]
        tried = runner.batch(cases.in_order(untried))
        results |= tried
        better = [case for case in _failures(tried) if not tried[case].exhausted]
        failed = better[0] if better else failed
        if not better or time.monotonic() > deadline:
            break
    return failed


def _agree(first: Outcome, second: Outcome) -> bool:
    if first.returned or second.returned:
        return (first.returned, first.number) == (second.returned, second.number)
    return True


def _told(outcome: Outcome) -> str:
    return printable(outcome.text[:60]) if outcome.returned else say("checking.no-answer")


def _details(outcome: Outcome, runner: Runner, file: str, source: str) -> list[Text]:
    """Say how a case that gave no result ended."""
    if outcome.returned:
        return [] if outcome.kind == "number" else [say("checking.not-whole")]
    if outcome.exhausted:
        return [say(f"checking.ran-{outcome.kind}", limit=f"{runner.time_limit:g}")]
    place, lines = printable(os.path.basename(file)), source.split("\n")
    error = printable(outcome.text[:200].replace(str(runner.folder), ""))
    if 0 < outcome.line <= len(lines):
        code = printable(lines[outcome.line - 1].strip().expandtabs(4)[:120])
        notes = [say("checking.crash-at", words=f"{place}:{outcome.line}: {error}\n    {code}")]
    else:
        notes = [say("checking.crash-at", words=f"{place}: {error}")]
    return notes + mistakes.crash_hints(outcome)
