"""The help of `puddlepath explain`."""

from puddlepath.messages.message import Message

DESCRIPTION = Message(
    en="Show how a method fills its table, step by step.",
    ko="풀이법이 표를 어떻게 채우는지 한 단계씩 보여 줍니다.",
)
EXAMPLES = Message(
    en="""\
examples:
  puddlepath explain 4 3 2,2                       the finished table
  puddlepath explain 4 3 2,2 --method memo --step 7
  puddlepath explain 100 100 --compare             why brute force never ends
  puddlepath explain 4 3 2,2 -o table.png          a picture
  puddlepath explain 4 3 2,2 -o lesson.html        a page with all five methods""",
    ko="""\
예:
  puddlepath explain 4 3 2,2                       완성된 표
  puddlepath explain 4 3 2,2 --method memo --step 7
  puddlepath explain 100 100 --compare             완전 탐색이 끝나지 않는 이유
  puddlepath explain 4 3 2,2 -o table.png          그림
  puddlepath explain 4 3 2,2 -o lesson.html        다섯 풀이법을 담은 웹 페이지""",
)
METHOD = Message(
    en="the method to show (default: bottom-up)",
    ko="보여 줄 풀이법 (기본값: bottom-up)",
)
STEP = Message(en="show the state after N steps", ko="N단계까지 진행한 상태를 보여 줍니다")
COMPARE = Message(
    en="set the five methods' work side by side",
    ko="다섯 풀이법의 계산량을 비교합니다",
)
OUTPUT = Message(
    en="write a picture (.svg, .png) or a page (.html)",
    ko="그림(.svg, .png)이나 웹 페이지(.html)로 저장합니다",
)
