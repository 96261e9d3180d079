"""Make a failing case small: until no puddle can go and no side can shorten.

Each pass proposes smaller cases. No clock limits them, so every run gives the same result.
"""

from collections.abc import Iterator
from itertools import islice, pairwise

from puddlepath.checking.requests import Manner, Search
from puddlepath.checking.trial import Trial
from puddlepath.checking.verdict import Verdict
from puddlepath.problems import Case
from puddlepath.problems.generators import dry_grids, fitted

FEW_PUDDLES = 2
MOST_DRY_GRIDS = 300  # in one round


def shrink(trial: Trial, failed: Case) -> Search[Case]:
    """Return the smallest failing case that the passes can reach from `failed`."""
    if trial.results[failed].exhausted:
        return failed  # a smaller case might be quick enough on another machine
    while (smaller := (yield from _one_step(trial, failed))) != failed:
        failed = smaller
    if failed.area <= trial.problem.suite.exhaustive_area:
        # The many tiny grids that remain only earn the word "smallest", so a sample will do.
        yield from trial.run(_tiny_grids(trial, failed), Manner.SAMPLED)
    return trial.worst() or failed


def is_smallest(trial: Trial, failed: Case) -> bool:
    """Tell whether every smaller legal case was run, and passed."""
    if failed.area > trial.problem.suite.exhaustive_area:
        return False
    smaller = _tiny_grids(trial, failed)
    return all(case in trial.results and trial.verdict(case) is Verdict.PASS for case in smaller)


def _one_step(trial: Trial, failed: Case) -> Search[Case]:
    """Return the first pass's best find, or `failed` itself if no pass finds anything."""
    for propose in _fewer_puddles, _other_dry_grids, _shorter_sides, _simple_tiny_grids:
        proposed = [case for case in propose(trial, failed) if case.size < failed.size]
        yield from trial.run(filter(trial.problem.is_legal, proposed))
        if (best := trial.worst()) and best != failed:
            return best
    return failed


def _fewer_puddles(trial: Trial, case: Case) -> Iterator[Case]:
    yield Case(case.m, case.n)
    for puddle in case.puddles:
        yield Case(case.m, case.n, (puddle,))
        yield Case(case.m, case.n, tuple(other for other in case.puddles if other != puddle))


def _other_dry_grids(trial: Trial, case: Case) -> Iterator[Case]:
    """Yield dry grids of any shape, with more routes than the best that passed.

    Where a count is too big, shortening one side at a time stops at 7×93, though 16×19 fails.
    """
    if case.puddles:
        return
    passed = [c for c in trial.results if not c.puddles and trial.verdict(c) is Verdict.PASS]
    safe = max((other.exact for other in passed if other.exact < case.exact), default=0)
    larger_counts = (other for other in dry_grids(trial.problem.max_side) if other.exact > safe)
    yield from islice(larger_counts, MOST_DRY_GRIDS)


def _shorter_sides(trial: Trial, case: Case) -> Iterator[Case]:
    yield fitted(case.m - 1, case.n - 1, case.puddles)
    yield from _fewer_columns(case)
    for mirrored in _fewer_columns(case.transposed()):
        yield mirrored.transposed()


def _fewer_columns(case: Case) -> Iterator[Case]:
    """Cut an outer column; or one, half or all of a run of columns that hold no puddle."""
    yield _cut(case, after=0, width=1)
    yield _cut(case, after=case.m - 1, width=1)
    wet_columns = sorted({x for x, _ in case.puddles})
    for left, right in pairwise([0, *wet_columns, case.m + 1]):
        dry_columns = right - left - 1
        if dry_columns:
            for width in 1, (dry_columns + 1) // 2, dry_columns:
                yield _cut(case, after=left, width=width)


def _cut(case: Case, after: int, width: int) -> Case:
    kept = [(x, y) for x, y in case.puddles if not after < x <= after + width]
    moved = [(x - width if x > after else x, y) for x, y in kept]
    return fitted(case.m - width, case.n, moved)


def _simple_tiny_grids(trial: Trial, case: Case) -> Iterator[Case]:
    return (tiny for tiny in _tiny_grids(trial, case) if len(tiny.puddles) <= FEW_PUDDLES)


def _tiny_grids(trial: Trial, case: Case) -> list[Case]:
    """Return the cases smaller than this one, of the sizes at which the suite holds them all."""
    suite = trial.problem.suite
    tiny = [other for other in suite.small() + suite.extra() if other.area <= suite.exhaustive_area]
    return [other for other in tiny if other.size < case.size]
