"""A report speaks as the problem's own judge does."""

import pytest

from puddlepath import Counterexample, Report
from puddlepath.checking.verdict import Verdict
from puddlepath.problems import PROBLEMS, Case

BY_ID = {problem.id: problem for problem in PROBLEMS}
WET = Case(3, 2, ((3, 1),))


def shown(id, case):
    problem = BY_ID[id]
    example = Counterexample(
        case.m, case.n, case.pairs, problem.answer(case), "7", input=problem.write(case)
    )
    return str(Report("a.py", "python", Verdict.WRONG, counterexample=example, problem=id))


@pytest.mark.parametrize(
    ("id", "case", "said"),
    [
        ("programmers-42898", WET, ["m = 3 (columns)", "y\\x │ 1 2 3", "3, 2, [[3, 1]] -> 2"]),
        ("leetcode-62", Case(3, 2), ["m = 2 (rows)", "i\\j │ 0 1 2", "with: m = 2, n = 3"]),
        ("leetcode-63", WET, ["2 × 3 (rows", "0 │ H . ~~", "[[0,0,1],[0,0,0]]", "LeetCode's obstacle"]),
        ("cses-1638", Case(2, 2, ((2, 1),)), ["r\\c │ 1 2", "input: 2 .* ..", "CSES's trap"]),
        ("cses-1078", Case(2, 2, ((2, 1),)), ["input: 2 1 1 2"]),
        ("atcoder-dp-h", WET, ["input: 2 3 ..# ...", "AtCoder's wall"]),
        ("atcoder-dp-y", WET, ["input: 2 3 1 1 3"]),
        ("codeforces-559c", WET, ["black cell"]),
    ],
)  # fmt: skip
def test_size_axes_input_and_words(id, case, said):
    text = " ".join(shown(id, case).split())
    assert [words for words in said if words not in text] == []
    assert "cut short" not in text


@pytest.mark.parametrize(
    ("id", "case"),
    [
        ("leetcode-63", Case(17, 18, ((17, 1),))),
        ("cses-1638", Case(1000, 1000, ((2, 1),))),
        ("atcoder-dp-y", Case(200, 300, tuple((x, 2) for x in range(2, 40)))),
    ],
)
def test_a_long_input_is_cut_and_not_explained(id, case):
    text = shown(id, case)
    assert "counterexample.input" in text and "puddlepath explain" not in text
    assert "The input starts like this" in text and "To try it" not in text
    assert "corners" not in text  # the rows around a puddle are shown too
    assert len(text.splitlines()) < 50


@pytest.mark.parametrize("problem", PROBLEMS[1:], ids=lambda problem: problem.id)
def test_a_pass_names_its_problem(problem):
    text = " ".join(
        str(Report("a.py", "python", Verdict.PASS, cases=9, problem=problem.id)).split()
    )
    assert problem.title in text and "100×100" not in text
