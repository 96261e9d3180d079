"""Every route is walked."""

from collections.abc import Iterator

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.growth import Pace
from puddlepath.checking.mistakes.mistake import Detection, Mistake
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.checking.mistakes.rewrites.memos import use_the_memo
from puddlepath.messages import Message
from puddlepath.syntax.code import (
    ParsedCode,
    places_in,
)
from puddlepath.syntax.edits import (
    Edits,
    indent_of,
)

TITLE = Message(en="it walks every route", ko="모든 경로를 하나씩 탐색함")
WHY = Message(
    en="A grid has far more routes than cells: 17×18 has 306 cells, and over a billion routes. Your solution's time grows with the routes, or faster, and not with the cells.",
    ko="경로는 칸보다 훨씬 많습니다. 17×18 격자의 칸은 306개지만 경로는 10억 개가 넘습니다. 내 풀이의 실행 시간은 칸 수가 아니라 경로 수만큼, 또는 그보다 빠르게 늘어납니다.",
)
HINT = Message(
    en="The number of routes through a cell never changes, so work it out once and look it up after that. See:\n  puddlepath explain 4 3 2,2 --method memo",
    ko="한 칸의 경로 수는 변하지 않으니 한 번만 계산하고, 그다음부터는 저장한 값을 쓰세요. 참고:\n  puddlepath explain 4 3 2,2 --method memo",
)
REASON = Message(
    en="This remembers each call's result, so that each cell is worked out once.",
    ko="호출 결과를 기억해 두므로 칸마다 한 번만 계산합니다.",
)


def detect(evidence: Evidence) -> Detection | None:
    if evidence.growth is None or evidence.growth.pace is not Pace.ROUTES:
        return None
    return Detection(facts=[evidence.growth.describe()])


def _remember(code: ParsedCode) -> Iterator[Edits]:
    for function in code.recursions if code.dialect.remembers else []:
        if not any(place.assignment for place in places_in(function)):  # it has no memo to mend
            yield code.dialect.before(
                function, f"\n{indent_of(function)}".join(code.dialect.remembers)
            )


NO_MEMO = Mistake(
    id="no-memo",
    detect=detect,
    remedies=[
        Remedy(propose=use_the_memo, cures=Symptom.SLOW, reason=REASON, proves=True),
        Remedy(propose=_remember, cures=Symptom.SLOW, reason=REASON, proves=True),
    ],
    exposed_by=lambda problem: problem.suite.largest[:1],
    title=TITLE,
    why=WHY,
    hint=HINT,
    is_slowness=True,
)
