"""The layout of one solution's report."""

from puddlepath.messages.message import Message

PASSED = Message(
    en="Right on all {cases:,} inputs: small grids, big numbers, and 100×100 in time.",
    ko="입력 {cases:,}개를 모두 맞혔습니다: 작은 격자, 큰 수, 100×100 효율성.",
)
PASSED_ON = Message(
    en="Right on all {cases:,} inputs for {judge} {title}: small grids, big numbers, and the largest in time.",
    ko="{judge} {title}의 입력 {cases:,}개를 모두 맞혔습니다: 작은 격자, 큰 수, 가장 큰 입력의 실행 시간.",
)
SUBMIT = Message(
    en="Next, submit it on {judge}. Its own tests may differ, so a pass here is no promise.",
    ko="이제 {judge}에 제출해 보세요. 채점기의 테스트는 다를 수 있어서, 여기서 통과해도 정답이 보장되지는 않습니다.",
)
OFFER_REPLAY = Message(
    en="To watch it run step by step, add -o report.html.",
    ko="실행 과정을 한 단계씩 보려면 -o report.html을 붙이세요.",
)

# The list of mistakes. A line is only "near" until an edit there has been seen to help.
LINE = Message(en="Line {lines}", ko="{lines}번째 줄")
LINES = Message(en="Lines {lines}", ko="{lines}번째 줄")
NEAR_LINE = Message(en="Near line {lines}", ko="{lines}번째 줄 부근")
NO_LINE = Message(en="Mistake", ko="실수")
IN_CELL = Message(en="{place} of cell {cell}", ko="{cell}번째 셀 {place}")
HEADLINE = Message(en="{place}: {title}", ko="{place}: {title}")
UNNAMED = Message(en="the cause was not found", ko="원인을 찾지 못함")
NEEDS_A_CHANGE = Message(en="a small change here helps", ko="이 줄을 조금 고쳐야 함")
SECTION = Message(en="Mistake {number}: {title}", ko="실수 {number}: {title}")

A_PUDDLE_IS = Message(
    en="A puddle here is {judge}'s {word}.", ko="여기서 물웅덩이는 {judge} 문제의 {word}입니다."
)
SMALLEST = Message(en="Smallest failing input", ko="가장 작은 반례")
FAILING = Message(en="Failing input", ko="반례")
TOO_MUCH = Message(en="A legal input that it cannot finish", ko="끝내지 못하는 입력")
TITLE = Message(en="{kind}: {size}", ko="{kind}: {size}")
DRY = Message(en="{title}, no puddles", ko="{title}, 물웅덩이 없음")
EXPECTED = Message(en="Right answer: {value}", ko="정답: {value}")
GOT = Message(en="Your answer: {value}", ko="내 결과: {value}")
PASTE = Message(
    en="To add it as a test on the judge (m, n, puddles, then the return value):",
    ko="채점기의 '테스트 케이스 추가하기'에 넣을 값 (m, n, puddles, 그리고 return):",
)
HINT = Message(en="Hint: {hint}", ko="힌트: {hint}")
LESSON = Message(
    en="To compare it with a right solution, step by step:",
    ko="올바른 풀이와 한 단계씩 비교해 보려면:",
)
AS_INPUT = Message(
    en="To try it, give your program this input:",
    ko="직접 해 보려면 프로그램에 이 입력을 넣으세요:",
)
AS_TESTCASE = Message(
    en="To try it on {judge}, add a case under Testcase with:",
    ko="{judge}에서 해 보려면 Testcase에 케이스를 추가하고 이 값을 넣으세요:",
)
INPUT_STARTS = Message(en="The input starts like this:", ko="입력은 이렇게 시작합니다:")
WHOLE_INPUT = Message(
    en="The input is cut short. With --json, counterexample.input holds all of it.",
    ko="입력이 길어 일부만 보여 줍니다. --json을 붙이면 counterexample.input에 전체가 나옵니다.",
)
PRINTED = Message(en="Your code printed:", ko="내 코드가 출력한 내용:")
AND_MORE = Message(en="  (and more)", ko="  (이하 생략)")
KEY_WRONG = Message(en="[ ] first wrong cell", ko="[ ] 처음 틀린 칸")
KEY_SOURCE = Message(en="( ) the cell concerned", ko="( ) 원인이 된 칸")
KEY_PUDDLE = Message(en="~~ puddle", ko="~~ 물웅덩이")
KEY_UNSEEN = Message(en=". not seen", ko=". 값 모름")
KEY_PART = Message(en="(part of the grid)", ko="(격자의 일부)")

# The same report as a page.
HEADING = Message(en="{file}: {verdict}", ko="{file}: {verdict}")
MARKS_WRONG = Message(en="first wrong cell", ko="처음 틀린 칸")
MARKS_SOURCE = Message(en="the cell concerned", ko="원인이 된 칸")
BOTH = Message(en="{first} {second}", ko="{first} {second}")
