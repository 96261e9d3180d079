"""Make a failing case small: until no puddle can go and no side can shorten.

Each pass proposes smaller cases. No clock limits them, so every run gives the same result.
"""

from collections.abc import Iterator
from itertools import islice, pairwise

from puddlepath.checking.requests import Asks, Manner
from puddlepath.checking.trial import Trial
from puddlepath.checking.verdict import Verdict
from puddlepath.problems import Case
from puddlepath.problems.generators import dry_grids, fitted

FEW_PUDDLES = 2
MOST_DRY_GRIDS = 300  # in one round
DRY_GRIDS_SIDE = 100
MANY_PUDDLES = 12  # more are dropped in batches, not one by one
LONG_SIDE = 200  # a longer one is cut by an eighth or more, since each run takes long


def shrink(trial: Trial, failed: Case) -> Asks[Case]:
    """Return the smallest failing case that the passes can reach from `failed`."""
    if trial.results[failed].exhausted:
        return failed  # a smaller case might be quick enough on another machine
    if trial.earlier:
        return failed  # the cases ran smallest first, and alone each one passes
    if _needs_an_exact_multiple(trial, failed):
        return failed  # any change to the grid spoils that, so each smaller case would pass
    while (smaller := (yield from _one_step(trial, failed))) != failed:
        failed = smaller
    if failed.area <= trial.problem.suite.exhaustive_area:
        # The many tiny grids that remain only earn the word "smallest", so a sample will do.
        yield from trial.run(_tiny_grids(trial, failed), Manner.SAMPLED)
    return trial.worst() or failed


def is_smallest(trial: Trial, failed: Case) -> bool:
    """Tell whether every smaller legal case was run, and passed."""
    if failed.area > trial.problem.suite.exhaustive_area or trial.earlier:
        return False
    smaller = _tiny_grids(trial, failed)
    return all(case in trial.results and trial.verdict(case) is Verdict.PASS for case in smaller)


def _needs_an_exact_multiple(trial: Trial, failed: Case) -> bool:
    """Tell whether the only wrong answer so far is the modulus itself, where 0 is right."""
    problem, got = trial.problem, trial.results[failed].number
    is_the_modulus = problem.modulus is not None and got == problem.modulus
    return is_the_modulus and problem.answer(failed) == 0 and trial.failures() == [failed]


def _one_step(trial: Trial, failed: Case) -> Asks[Case]:
    """Return the first pass's best find, or `failed` itself if no pass finds anything."""
    for propose in _PASSES:
        proposed = map(trial.problem.limits.nearest, propose(trial, failed))
        smaller = (case for case in proposed if case.size < failed.size)
        yield from trial.run(filter(trial.problem.is_legal, smaller))
        if (best := trial.worst()) and best != failed:
            return best
    return failed


def _halves(trial: Trial, case: Case) -> Iterator[Case]:
    """Make a large grid small in a few long steps, before the passes that propose many cases."""
    if max(case.m, case.n) > LONG_SIDE or len(case.puddles) > MANY_PUDDLES:
        m, n = (case.m + 1) // 2, (case.n + 1) // 2
        for size in (m, n), (m, case.n), (case.m, n):
            yield from _corners(case, *size)


def _fewer_puddles(trial: Trial, case: Case) -> Iterator[Case]:
    m, n, puddles = case
    yield Case(m, n)
    batch = 1 if len(puddles) <= MANY_PUDDLES else len(puddles) // 4
    for start in range(0, len(puddles), batch):
        yield Case(m, n, puddles[start : start + batch])
        yield Case(m, n, puddles[:start] + puddles[start + batch :])


def _other_dry_grids(trial: Trial, case: Case) -> Iterator[Case]:
    """Yield dry grids of any shape, with more routes than the best that passed.

    Where a count is too big, shortening one side at a time stops at 7×93, though 16×19 fails.
    """
    if case.puddles or max(case.m, case.n) > DRY_GRIDS_SIDE:
        return
    passed = [c for c in trial.results if not c.puddles and trial.verdict(c) is Verdict.PASS]
    safe = max((other.exact for other in passed if other.exact < case.exact), default=0)
    larger_counts = (other for other in dry_grids(DRY_GRIDS_SIDE) if other.exact > safe)
    yield from islice(larger_counts, MOST_DRY_GRIDS)


def _shorter_sides(trial: Trial, case: Case) -> Iterator[Case]:
    for m, n in zip(_shorter(case.m), _shorter(case.n), strict=True):
        yield from _corners(case, m, case.n)
        yield from _corners(case, case.m, n)
        yield from _corners(case, m, n)  # some grids must stay square
    if max(case.m, case.n) <= LONG_SIDE and len(case.puddles) <= MANY_PUDDLES:
        yield from _fewer_dry_columns(case)
        yield from (mirrored.transposed() for mirrored in _fewer_dry_columns(case.transposed()))


def _shorter(side: int) -> list[int]:
    least_cut = side // 8 if side > LONG_SIDE else 1
    return [side - least_cut, side - side // 4]


def _corners(case: Case, m: int, n: int) -> Iterator[Case]:
    """Yield the m×n part of a grid at home, and that at school."""
    at_school = [(x - (case.m - m), y - (case.n - n)) for x, y in case.puddles]
    for puddles in case.puddles, at_school:
        # A puddle may now lie on home or school. Try it both dried and kept.
        yield fitted(m, n, puddles)
        yield Case(m, n, tuple((x, y) for x, y in puddles if 1 <= x <= m and 1 <= y <= n))


def _fewer_dry_columns(case: Case) -> Iterator[Case]:
    """Cut one, half or all of each run of columns that hold no puddle."""
    wet_columns = sorted({x for x, _ in case.puddles})
    for left, right in pairwise([0, *wet_columns, case.m + 1]):
        run = right - left - 1
        for width in {1, (run + 1) // 2, run} if run else ():
            moved = tuple((x - width if x > left else x, y) for x, y in case.puddles)
            yield Case(case.m - width, case.n, moved)


def _simple_tiny_grids(trial: Trial, case: Case) -> Iterator[Case]:
    return (tiny for tiny in _tiny_grids(trial, case) if len(tiny.puddles) <= FEW_PUDDLES)


def _tiny_grids(trial: Trial, case: Case) -> list[Case]:
    """Return the cases smaller than this one, of the sizes at which the suite holds them all."""
    suite = trial.problem.suite
    tiny = [other for other in suite.small + suite.extra if other.area <= suite.exhaustive_area]
    return [other for other in tiny if other.size < case.size]


_PASSES = _halves, _fewer_puddles, _other_dry_grids, _shorter_sides, _simple_tiny_grids
