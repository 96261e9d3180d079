"""What a report says fits the file that it is said of."""

import pytest
from plain import MOD, examined, table
from samples import SOLUTIONS, checked, need_tools, source

from puddlepath import check, check_code

SAID = {
    "unnamed_negative_count.py": "went below zero",
    "unnamed_zero_means_unqueued.py": "holds 0 although routes reach it",
    "no_return_prints_its_answer.js": "printed the right answer",
    "puddles_ignored_tuple.py": "a tuple is never found",
    "puddles_ignored_mark_overwritten.py": "whether a later line undoes it",
    "key_collision_joined.js": "(1, 11) and (11, 1)",
    "wrong_modulus_caret.py": "exclusive or",
}


@pytest.mark.parametrize("name", SAID)
@pytest.mark.sampled
def test_a_note_fits_its_file(name):
    (file,) = (file for file in SOLUTIONS if file.name == name)
    need_tools(file.suffix[1:])
    notes = "\n".join(check(file).notes)
    assert SAID[name] in notes
    assert "Remove the prints" not in notes and "before it is set" not in notes


def test_a_bad_index_on_a_small_grid_gets_no_word_of_index_99(tmp_path):
    report = checked(tmp_path, "py", source("py").replace("row[m]", "row[m + n + 9]"))
    assert report.mistake == "out-of-bounds" and "99" not in "".join(report.notes)


@pytest.mark.parametrize(("blocked", "has_more"), [("pass", True), ("row[j] = 0 if i + j else 1", False)])  # fmt: skip
def test_a_blocked_end_says_whether_more_is_wrong(blocked, has_more):
    report = check_code(f"""\
class Solution:
    def uniquePathsWithObstacles(self, grid):
        row = [1] + [0] * (len(grid[0]) - 1)
        for i in range(len(grid)):
            for j in range(len(row)):
                if grid[i][j]: {blocked}
                elif j: row[j] += row[j - 1]
        return row[-1]
""")
    assert report.mistake == "blocked-end-ignored"
    assert ("That is not all" in "".join(report.notes)) == has_more


def test_a_sum_on_the_modulus_is_found_however_few_extra_cases_run():
    def subtracts_only_above(m, n, puddles):
        answer = table(m, n, puddles)
        return MOD if answer == 0 and table(m, n, puddles, mod=10**99) else answer

    report = examined(subtracts_only_above, cost=lambda case: 0.4, sample=1)
    assert (report.verdict, report.mistake) == ("wrong", "no-modulus")
    assert "exactly 1,000,000,007" in report.notes[-1]
