"""Every route is walked."""

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.mistake import Finding, Mistake
from puddlepath.messages import Message
from puddlepath.problems import Case

TITLE = Message(en="it walks every route", ko="모든 경로를 하나씩 탐색함")
WHY = Message(
    en="A 100×100 grid has about 10^58 routes but only 10,000 cells. Your solution's time grows with the routes, or faster, and not with the cells.",
    ko="100×100 격자의 칸은 10,000개뿐이지만 경로는 약 10^58개입니다. 내 풀이의 실행 시간은 칸 수가 아니라 경로 수만큼, 또는 그보다 빠르게 늘어납니다.",
)
HINT = Message(
    en="The number of routes through a cell never changes, so work it out once and look it up after that. See:\n  puddlepath explain 4 3 2,2 --method memo",
    ko="한 칸의 경로 수는 변하지 않으니 한 번만 계산하고, 그다음부터는 저장한 값을 쓰세요. 참고:\n  puddlepath explain 4 3 2,2 --method memo",
)


def detect(evidence: Evidence) -> Finding | None:
    if evidence.growth is None or evidence.failed.puddles:
        return None
    return Finding(facts=[evidence.growth.describe()])


NO_MEMO = Mistake(
    id="no-memo",
    detect=detect,
    exposed_by=[Case(100, 100)],
    title=TITLE,
    why=WHY,
    hint=HINT,
    is_slowness=True,
)
