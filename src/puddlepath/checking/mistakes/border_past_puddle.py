"""The first row or column stays 1 beyond a puddle."""

from puddlepath.checking.evidence import SEVERAL, Evidence
from puddlepath.checking.mistakes.mistake import Finding, Mistake, found_if
from puddlepath.checking.models import misreadings
from puddlepath.checking.where.suspects.cells import writer_of_the_wrong_cell
from puddlepath.messages import Message
from puddlepath.problems import Case, Problem
from puddlepath.problems.generators import both_ways

TITLE = Message(en="the border stays 1 past a puddle", ko="물웅덩이 뒤의 테두리 칸을 1로 채움")
WHY = Message(
    en="There is only one way along the first row or column (the last, if you fill backwards). A puddle there cuts off every cell behind it, but your answer still counts a route through them.",
    ko="첫 행과 첫 열(거꾸로 채운다면 마지막 행과 열)에는 길이 하나뿐입니다. 거기에 물웅덩이가 있으면 그 뒤 칸은 모두 갈 수 없는데, 내 풀이는 그 칸을 지나는 경로를 세고 있습니다.",
)
HINT = Message(
    en="Find where your code says that a cell of the border has 1 route. Is that still so once a puddle lies before it?",
    ko="테두리 칸의 경로 수를 1로 정하는 곳을 찾아보세요. 그 앞에 물웅덩이가 있어도 1일까요?",
)


def detect(evidence: Evidence) -> Finding | None:
    if fault := misreadings.blame(evidence):
        return found_if(fault.border is not None)
    return found_if(_only_the_border_leaks(evidence))


def _only_the_border_leaks(evidence: Evidence) -> bool:
    """Tell whether each wrong answer has too many routes, and a puddle on the same border."""
    failed, wrong = evidence.failed, evidence.wrong(evidence.small)
    is_one_line = min(failed.m, failed.n) == 1 and len(failed.puddles) == 1
    too_many = all(
        got.number is not None and case.exact < got.number <= Case(case.m, case.n).exact
        for case, got in wrong.items()
    )
    on_first = all(map(_has_wet_border, wrong))
    on_last = all(_has_wet_border(case.turned()) for case in wrong)
    return is_one_line and len(wrong) >= SEVERAL and too_many and (on_first or on_last)


def _has_wet_border(case: Case) -> bool:
    return any(x == 1 or y == 1 for x, y in case.puddles)


def _on_each_border(problem: Problem) -> list[Case]:
    """In a grid wider than one column, a table that starts from school has other borders."""
    case = problem.limits.nearest(Case(1, 4, ((1, 2),)))
    return both_ways([case] if case.m == 1 else [case, case.turned()])


BORDER_PAST_PUDDLE = Mistake(
    id="border-past-puddle",
    detect=detect,
    suspect=writer_of_the_wrong_cell,
    exposed_by=_on_each_border,
    shows_in_answers=True,
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=Problem.has_table_and_puddles,
)
