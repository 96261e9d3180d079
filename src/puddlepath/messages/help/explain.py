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
  puddlepath explain 4 3 2,2 --solution mine.py    your own table
  puddlepath explain 100 100 --compare             why brute force never ends
  puddlepath explain 4 3 2,2 -o table.png          a picture
  puddlepath explain 4 3 2,2 -o run.gif            an animation
  puddlepath explain --code java --method memo     a whole solution
  puddlepath explain 4 3 2,2 -o lesson.html        a page with all five methods""",
    ko="""\
예:
  puddlepath explain 4 3 2,2                       완성된 표
  puddlepath explain 4 3 2,2 --method memo --step 7
  puddlepath explain 4 3 2,2 --solution mine.py    내 풀이가 만든 표
  puddlepath explain 100 100 --compare             완전 탐색이 끝나지 않는 이유
  puddlepath explain 4 3 2,2 -o table.png          그림
  puddlepath explain 4 3 2,2 -o run.gif            애니메이션
  puddlepath explain --code java --method memo     제출용 코드
  puddlepath explain 4 3 2,2 -o lesson.html        다섯 풀이법을 담은 웹 페이지""",
)
METHOD = Message(
    en="the method to show (default: bottom-up)",
    ko="보여 줄 풀이법 (기본값: bottom-up)",
)
SOLUTION = Message(
    en="show this solution's own run, right or wrong, in place of a method's; with no GRID, on its failing input or else the sample",
    ko="풀이법 대신 이 풀이 파일의 실행 과정을 보여 줍니다 (틀린 풀이도 됩니다). GRID가 없으면 반례나 예제에서 실행합니다",
)
STEP = Message(
    en="show the state after N steps (-1 is the last), with only the puddles marked (puddles), or with the first row and column done (borders)",
    ko="N단계까지 진행한 상태(-1은 마지막 단계), 물웅덩이만 표시한 상태(puddles), 첫 행과 첫 열을 채운 상태(borders)를 보여 줍니다",
)
CODE = Message(
    en="print the method as a whole solution in this language; it needs no grid",
    ko="풀이법을 이 언어의 제출용 코드로 출력합니다. 격자는 없어도 됩니다",
)
BARE = Message(
    en="show the table alone, with no title, legend or caption",
    ko="제목, 범례, 설명 없이 표만 보여 줍니다",
)
COMPARE = Message(
    en="set the five methods' work side by side",
    ko="다섯 풀이법의 계산량을 비교합니다",
)
OUTPUT = Message(
    en="write a picture (.svg, .png), an animation (.gif), Markdown (.md) or a page (.html)",
    ko="그림(.svg, .png), 애니메이션(.gif), 마크다운(.md), 웹 페이지(.html)로 저장합니다",
)
