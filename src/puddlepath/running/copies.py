"""Many edited copies of one solution, which a language builds together."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple

from puddlepath.checking.hunks import hunks_between
from puddlepath.checking.outcome import Ending, Outcome, Results
from puddlepath.checking.requests import Request
from puddlepath.hosts.host import Artifact
from puddlepath.running.process import Execution
from puddlepath.syntax.edits import Edit, Edits

MOST_ENDLESS = 6  # copies in one build, after which the rest are not tried
NOT_BUILT = Outcome(Ending.ERROR)


class BuiltCopy(NamedTuple):
    """Which of an artifact's copies it is."""

    artifact: Artifact
    number: int


def staging_edits(source: str, staged: str) -> Edits:
    """Return what staging did to a source. To do that again is far quicker than to stage a copy."""
    starts = list(accumulate((len(line) + 1 for line in source.split("\n")), initial=0))
    edits = []
    for hunk in hunks_between(source, staged):
        start = min(starts[hunk.line - 1], len(source))
        old, new = "\n".join(hunk.old), "\n".join(hunk.new)
        if not hunk.old:
            new = f"\n{new}" if start == len(source) else f"{new}\n"
        for op, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            edits += [Edit(start + a, start + b, new[c:d])] if op != "equal" else []
    return tuple(edits)


def run_copies(
    run_process: Callable[..., Execution], request: Request, copies: Sequence[BuiltCopy]
) -> list[Results]:
    """Run some copies of one artifact on every case.

    One that is too slow meets no more. Nor does one that ends the process which they all share.
    """
    artifact = copies[0].artifact
    is_function = artifact.staged.problem.call is not None
    results: dict[int, Results] = {copy.number: {} for copy in copies}
    waiting = [(number, case) for number in results for case in request.cases]
    endless: set[int] = set()
    fatal: set[int] = set()
    while waiting and len(endless) < MOST_ENDLESS:
        numbers, cases = zip(*waiting, strict=True)
        program = artifact.program if is_function else artifact.program.for_copy(numbers[0])
        outcomes = [NOT_BUILT]
        if program:
            rest = replace(request, cases=cases, copy_numbers=numbers)
            ran = run_process(
                replace(artifact, program=program), rest, lambda so_far: so_far[-1].exhausted
            )
            outcomes = ran.outcomes
        for (number, case), outcome in zip(waiting, outcomes, strict=False):
            results[number][case] = outcome
            if outcome.exhausted:
                endless.add(number)
            elif outcome.ending is Ending.DIED and is_function and not artifact.program.forks:
                fatal.add(number)
        stopped = endless | fatal
        waiting = [each for each in waiting[len(outcomes) :] if each[0] not in stopped]
    return list(results.values())
