"""A puddle is read as [row, column]."""

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.mistake import Finding, Mistake, found_if
from puddlepath.checking.models import misreadings
from puddlepath.messages import Message
from puddlepath.problems import Case

TITLE = Message(en="x and y are swapped", ko="x와 y를 바꿔 읽음")
WHY = Message(
    en="A puddle is [x, y]: its column first, then its row. Your answers are those of a puddle read as [row, column]. The judge's sample, [2, 2], cannot show this.",
    ko="물웅덩이는 [x, y], 곧 [열, 행] 순서입니다. 내 결과는 [행, 열]로 읽었을 때와 같습니다. 예제의 [2, 2]로는 드러나지 않는 실수입니다.",
)
HINT = Message(
    en="Look at the line that marks a puddle. Which index of your table runs up to m, and which number of the puddle does?",
    ko="물웅덩이를 표시하는 줄을 보세요. 표에서 m까지 가는 인덱스는 어느 쪽이고, 물웅덩이의 두 수 중 m까지 가는 것은 어느 쪽인가요?",
)


def detect(evidence: Evidence) -> Finding | None:
    fault = misreadings.blame(evidence)
    return found_if(fault is not None and fault.swapped)


SWAPPED_XY = Mistake(
    id="swapped-xy",
    detect=detect,
    exposed_by=[Case(7, 6, ((2, 4), (3, 2), (6, 1)))],
    title=TITLE,
    why=WHY,
    hint=HINT,
)
