"""A puddle is read as [row, column]."""

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.examples import LOPSIDED
from puddlepath.checking.mistakes.mistake import Finding, Mistake
from puddlepath.checking.models import misreadings
from puddlepath.checking.where.suspects.puddles import reading_of_the_puddles
from puddlepath.messages import Message
from puddlepath.problems.notation import ARGUMENTS

TITLE = Message(en="x and y are swapped", ko="x와 y를 바꿔 읽음")
WHY = Message(
    en="A puddle is [x, y]: its column first, then its row. Your answers are those of a puddle read as [row, column]. The judge's sample, [2, 2], cannot show this.",
    ko="물웅덩이는 [x, y], 곧 [열, 행] 순서입니다. 내 결과는 [행, 열]로 읽었을 때와 같습니다. 예제의 [2, 2]로는 드러나지 않는 실수입니다.",
)
HINT = Message(
    en="Look at the line that marks a puddle. Which index of your table runs up to m, and which number of the puddle does?",
    ko="물웅덩이를 표시하는 줄을 보세요. 표에서 m까지 가는 인덱스는 어느 쪽이고, 물웅덩이의 두 수 중 m까지 가는 것은 어느 쪽인가요?",
)
WHY_MIRRORED = Message(
    en="Your answers are those of a grid in which each puddle's row and column are exchanged. A square grid cannot show this.",
    ko="내 결과는 물웅덩이의 행과 열을 서로 바꿔 읽었을 때와 같습니다. 정사각형 격자에서는 드러나지 않는 실수입니다.",
)
HINT_MIRRORED = Message(
    en="The input gives rows before columns. Do your sizes, your loops and the line that finds a puddle all use the same order?",
    ko="입력은 행이 먼저, 열이 나중입니다. 배열 크기, 반복문, 물웅덩이를 찾는 줄이 모두 같은 순서를 쓰나요?",
)


def detect(evidence: Evidence) -> Finding | None:
    fault = misreadings.blame(evidence)
    if fault is None or not fault.swapped:
        return None
    if evidence.problem.notation is ARGUMENTS:  # the only one that gives the column first
        return Finding()
    return Finding(why=WHY_MIRRORED(), hint=HINT_MIRRORED())


SWAPPED_XY = Mistake(
    id="swapped-xy",
    detect=detect,
    suspect=reading_of_the_puddles,
    exposed_by=[LOPSIDED],
    shows_in_answers=True,
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=lambda problem: problem.has_puddles() and not problem.limits.square,
)
