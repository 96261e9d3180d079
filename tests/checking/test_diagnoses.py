"""Attempts whose diagnosis was once untrue, unexplained or without a fix."""

from pathlib import Path

import pytest
from samples import SlowHost, need_tools

from puddlepath.running.check import check_submission
from puddlepath.submission.settings import valid_settings
from puddlepath.submission.submission import from_file

FOLDER = Path(__file__).parents[1] / "diagnoses"
PROBLEMS = {
    "guarded_print.py": "atcoder-dp-h",
    "grid_never_read.py": "atcoder-dp-h",
    "subtracted_twice.py": "atcoder-dp-y",
    "remainder_of_an_unset_cell.cpp": "cses-1638",
}
WANTED = {  # each mistake's id and lines, and whether the fix is complete
    "assignment_in_condition.cpp": ([(None, [12])], True),
    "bfs_queues_twice.py": ([(None, [18])], True),
    "bfs_visited_skips_sum.py": ([(None, [11])], True),
    "border_needs_break.py": ([("swapped-xy", [4]), ("border-past-puddle", [13, 16]), ("no-modulus", [20])], True),
    "borders_never_filled.py": ([(None, [7, 8]), ("no-modulus", [10])], True),
    "crash_hides_no_memo.py": ([(None, [8]), ("no-memo", [])], False),
    "crash_hides_slowness.py": ([("out-of-bounds", [9]), ("no-memo", [7])], False),
    "debug_print_crashes.py": ([("out-of-bounds", [8])], True),
    "divides_first.java": ([(None, [5])], True),
    "elif_for_if.py": ([(None, [10])], True),
    "formula_with_a_float_quotient.py": ([("float-precision", [6])], True),
    "grid_never_read.py": ([("constant", [])], False),
    "guarded_print.py": ([(None, [8])], True),
    "heavy_print_wrong_line.py": ([(None, [9])], False),
    "index_before_bounds.py": ([("out-of-bounds", [7])], True),
    "marker_pass_branch.py": ([("marker-leak", [6, 7])], True),
    "memo_by_value.cpp": ([("blocked-end-ignored", [4]), (None, [3])], True),
    "memo_reset.cpp": ([("no-memo", [6])], True),
    "memo_reset_before_base_case.py": ([("zero-memo", [3, 6, 10])], True),
    "memo_through_a_reference.cpp": ([("border-past-puddle", [11]), ("zero-memo", [13, 20])], True),
    "memo_zero_in_expression.py": ([("zero-memo", [2, 9])], True),
    "missing_using.cpp": ([(None, [2])], True),
    "needs_rounding.java": ([("float-precision", [5])], True),
    "odd_patch_disables_branches.py": ([("swapped-xy", [5]), ("border-past-puddle", [7, 9])], True),
    "odd_patch_second_guard.py": ([("negative-index", [8, 10])], True),
    "ones_and_short_loops.js": ([(None, [2]), (None, [3, 4])], True),
    "returns_untouched_zero.py": ([("constant", [6])], False),
    "row_keeps_old_count.py": ([(None, [8])], True),
    "row_skips_first_column.js": ([("blocked-end-ignored", [9, 10])], True),
    "short_loops.js": ([(None, [2]), (None, [3, 4])], True),
    "sorted_as_text.js": ([(None, [9])], True),
    "subtracts_only_above_the_modulus.py": ([("no-modulus", [10])], True),
    "subtracted_twice.py": ([("subtracted-twice", [])], False),
    "text_one.py": ([("puddles-ignored", [7])], True),
    "unfilled_array.js": ([(None, [7])], True),
    "untitled_mistakes.py": ([("constant", [12]), (None, [5, 6]), (None, [10])], True),
    "wrong_name_border.py": ([("marker-leak", [10, 16])], True),
    "wrong_name_marker.py": ([("out-of-bounds", [14])], True),
}  # fmt: skip
SAID = {  # words that the report has, and words that it must not have
    "bfs_queues_twice.py": ("Line 17 added (2, 2) to (2, 3) a second time", "could not be named"),
    "elif_for_if.py": ("(1, 2) was never added to (2, 2)", "could not be named"),
    "debug_print_crashes.py": ("only for debugging", "array's size"),
    "recursion_without_edges.py": ("the recursion leaves the grid", "border-past-puddle"),
    "no_edges_with_fields.java": ("2. Line 13: it walks every route", "border-past-puddle"),
    "one_edge_missing.cpp": ("1. Line 9: the recursion leaves the grid", "[103]"),
    "remainder_of_an_unset_cell.cpp": ("line 15 made", "without reading"),
    "row_of_ones.py": ("border-past-puddle", "puddle-off-by-one"),
    "returns_an_unfilled_cell.js": ("its first value, undefined", "no-return"),
    "marker_cleared_to_0.cpp": ("Line 10 gave (2, 1) the value 0", "went into its count"),
    "memo_reset.cpp": ("has a memo", "--method memo"),
    "grid_never_read.py": ("nothing in it reads the input", "by hand"),
    "divides_first.java": ("divides before it multiplies", "your table"),
    "subtracts_only_above_the_modulus.py": ("[1000000007] 100 │ 888862384 [0]", "never taken"),
    "unreduced_by_way_of_a_variable.py": ("[37158313]", "471435600 1037158320"),
    "formula_with_a_float_quotient.py": ("divide exactly", "whole and small"),
    "formula_with_school_swapped.py": ("every other pair", "your table"),
    "untitled_mistakes.py": ("3. Line 10: break and continue are mixed up", "not found"),
}


def report_on(name, fix):
    need_tools(name.rpartition(".")[2])
    problem = PROBLEMS.get(name)
    settings = valid_settings(None if problem else 0.5, problem, None, fix)
    return check_submission(from_file(str(FOLDER / name), settings), SlowHost())


@pytest.mark.parametrize("name", WANTED)
@pytest.mark.sampled
def test_the_mistakes_and_the_fix(name):
    report = report_on(name, fix=True)
    listed = [(found.id, found.lines) for found in report.mistakes]
    assert (listed, bool(report.fix and report.fix.complete)) == WANTED[name]


@pytest.mark.parametrize("name", SAID)
@pytest.mark.sampled
def test_the_plain_report_says_what_fits(name):
    true, untrue = SAID[name]
    said = " ".join(str(report_on(name, fix=False)).split())
    assert true in said and untrue not in said, said


def test_a_blocked_cell_is_told_of_once():
    file = FOLDER.with_name("solutions") / "cses-1638" / "start_not_checked.py"
    submission = from_file(str(file), valid_settings(None, "cses-1638", None))
    said = " ".join(str(check_submission(submission, SlowHost())).split())
    assert said.count("That cell is blocked") == 1
