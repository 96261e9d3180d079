"""A table is filled where the sides are far too long for one."""

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.growth import Pace
from puddlepath.checking.mistakes.mistake import Detection, Mistake
from puddlepath.messages import Message

TITLE = Message(en="the grid is too large for a table", ko="표로 풀기에는 격자가 너무 큼")
WHY = Message(
    en="The largest grids here have ten billion cells or more, so a method that visits or stores each cell cannot finish. Only the puddles are few.",
    ko="이 문제의 격자는 칸이 100억 개 이상일 수 있어서, 칸마다 방문하거나 저장하는 방법으로는 끝낼 수 없습니다. 적은 것은 물웅덩이뿐입니다.",
)
HINT = Message(
    en="The routes between two cells of a dry grid are one binomial. For each puddle, can you count the routes that meet it first?",
    ko="막힌 칸이 없다면 두 칸 사이의 경로 수는 이항계수 하나입니다. 물웅덩이마다, 그것을 맨 처음 만나는 경로의 수를 셀 수 있을까요?",
)


def detect(evidence: Evidence) -> Detection | None:
    if evidence.growth is None or evidence.growth.pace is not Pace.CELLS:
        return None
    return Detection(facts=[evidence.growth.describe()])


TABLE_TOO_LARGE = Mistake(
    id="table-too-large",
    detect=detect,
    exposed_by=lambda problem: problem.suite.largest[:1],
    is_slowness=True,
    occurs_in=lambda problem: not problem.has_table(),
    title=TITLE,
    why=WHY,
    hint=HINT,
)
