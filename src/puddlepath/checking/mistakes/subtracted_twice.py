"""Every route through each puddle is subtracted, so one through two puddles goes twice."""

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.mistake import Detection, Mistake, detected_if
from puddlepath.messages import Message
from puddlepath.problems import Case, Problem
from puddlepath.problems.suites.formula import OUT_OF_ORDER

TITLE = Message(en="a route is subtracted twice", ko="같은 경로를 중복으로 뺌")
WHY = Message(
    en="Your answers are the number of all routes, less the routes through each puddle. A route that passes two puddles is then taken away twice.",
    ko="내 결과는 전체 경로 수에서 물웅덩이마다 그곳을 지나는 경로 수를 뺀 값과 같습니다. 그러면 물웅덩이 두 개를 지나는 경로는 두 번 빠집니다.",
)
HINT = Message(
    en="Take each route away only at the first puddle that it meets. How many routes reach a puddle without passing another before it?",
    ko="각 경로는 처음 만나는 물웅덩이에서 한 번만 빼야 합니다. 다른 물웅덩이를 거치지 않고 그 물웅덩이에 닿는 경로는 몇 개인가요?",
)


def _less_each_puddles_routes(case: Case) -> int:
    routes = Case(case.m, case.n).exact
    for x, y in case.puddles:
        routes -= Case(x, y).exact * Case(case.m - x + 1, case.n - y + 1).exact
    return routes


def detect(evidence: Evidence) -> Detection | None:
    if evidence.failed not in evidence.small:
        return None  # a small grid with two puddles would have shown it
    return detected_if(evidence.explained_by(_less_each_puddles_routes, evidence.small))


SUBTRACTED_TWICE = Mistake(
    id="subtracted-twice",
    detect=detect,
    exposed_by=OUT_OF_ORDER[:1],  # one route passes both of its puddles
    occurs_in=Problem.has_puddles,
    title=TITLE,
    why=WHY,
    hint=HINT,
)
