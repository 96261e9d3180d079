"""Which inputs a problem's statement allows."""

from dataclasses import dataclass
from math import comb

from puddlepath.problems.case import Case

LONGEST_INTEGER = 2**63 - 1


@dataclass(frozen=True, kw_only=True)
class Limits:
    """The promises of a statement. An input that breaks one is never held against a solution."""

    max_side: int
    min_side: int = 1
    square: bool = False
    min_puddles: int = 0
    max_puddles: int | None = None  # None: any cell may be one
    single_cell: bool = False  # 1×1 is allowed
    wet_ends: bool = False  # home or school may be a puddle
    most_routes: int | None = None

    def allows(self, case: Case) -> bool:
        """Tell whether an input keeps every promise."""
        return self._sides_fit(case) and self._puddles_fit(case) and self._count_fits(case)

    def nearest(self, case: Case) -> Case:
        """Give a case the fewest further rows, columns and puddles that these limits demand."""
        m, n = max(case.m, self.min_side), max(case.n, self.min_side)
        if self.square:
            m = n = max(m, n)
        puddles = case.puddles[: self.max_puddles]
        if self.min_puddles and not puddles:
            puddles = ((m, 1),)  # in this corner, it takes away just one route
        return Case(m, n, puddles)

    def _sides_fit(self, case: Case) -> bool:
        if self.square and case.m != case.n:
            return False
        if case.area == 1 and not self.single_cell:
            return False
        return self.min_side <= min(case.m, case.n) and max(case.m, case.n) <= self.max_side

    def _puddles_fit(self, case: Case) -> bool:
        number = len(case.puddles)
        most = case.area if self.max_puddles is None else self.max_puddles
        if not self.min_puddles <= number <= most or len(set(case.puddles)) < number:
            return False
        if case.has_wet_end and not self.wet_ends:
            return False
        return all(1 <= x <= case.m and 1 <= y <= case.n for x, y in case.puddles)

    def _count_fits(self, case: Case) -> bool:
        """Where a judge caps the answer, a cell on the way may still pass the cap.

        We stop at what 64 bits hold, filling from either end: people who meet that overflow
        mend it with a wider type, and are accepted.
        """
        if self.most_routes is None:
            return True
        if case.exact > self.most_routes:
            return False
        if comb(case.m + case.n - 2, case.m - 1) <= LONGEST_INTEGER:
            return True
        rows = case.table() + case.turned().table()
        return max(map(max, rows)) <= LONGEST_INTEGER
