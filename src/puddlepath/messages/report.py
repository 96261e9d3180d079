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
A_PUDDLE_IS = Message(
    en="A puddle here is {judge}'s {word}.", ko="여기서 물웅덩이는 {judge} 문제의 {word}입니다."
)
SMALLEST = Message(en="Smallest failing input", ko="가장 작은 반례")
SMALLEST_FOUND = Message(en="Smallest failing input found", ko="찾아낸 가장 작은 반례")
TOO_MUCH = Message(en="A legal input that it cannot finish", ko="끝내지 못하는 입력")
TITLE = Message(en="{kind}: {size}", ko="{kind}: {size}")
DRY = Message(en="{title}, no puddles", ko="{title}, 물웅덩이 없음")
EXPECTED = Message(en="Right answer: {value}", ko="정답:    {value}")
GOT = Message(en="Your answer:  {value}", ko="내 결과: {value}")
PASTE = Message(
    en="To add it as a test on the judge (m, n, puddles, then the return value):",
    ko="채점기의 '테스트 케이스 추가하기'에 넣을 값 (m, n, puddles, 그리고 return):",
)
MISTAKE = Message(en="Mistake: {title} ({id})", ko="실수: {title} ({id})")
HINT = Message(en="Hint: {hint}", ko="힌트: {hint}")
UNNAMED = Message(
    en="The mistake could not be named. This shows the right count for each cell of that input:",
    ko="어떤 실수인지는 찾지 못했습니다. 다음 명령으로 이 입력에서 각 칸의 올바른 경로 수를 볼 수 있습니다:",
)
UNNAMED_WITH_TABLE = Message(
    en="The mistake could not be named, but this is what your code did on that input.",
    ko="어떤 실수인지는 찾지 못했지만, 이 입력에서 내 코드가 만든 표는 다음과 같습니다.",
)
UNNAMED_ALONE = Message(en="The mistake could not be named.", ko="어떤 실수인지는 찾지 못했습니다.")
COLUMNS_FIRST = Message(
    en="That command takes columns before rows, and counts them from 1.",
    ko="이 명령은 열을 행보다 먼저 적고, 1부터 셉니다.",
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
LOOK_AT = Message(en="Look at line {line}:", ko="{line}번째 줄을 보세요:")
IN_THIS_CELL = Message(en="Look here:", ko="여기를 보세요:")
KEY_WRONG = Message(en="[ ] first wrong cell", ko="[ ] 처음 틀린 칸")
KEY_SOURCE = Message(en="( ) the other cell concerned", ko="( ) 원인이 된 칸")
KEY_UNSEEN = Message(en=". value not seen", ko=". 값을 확인하지 못한 칸")
KEY_PART = Message(en="(part of the grid)", ko="(격자의 일부)")

# The same report as a page.
HEADING = Message(en="{file}: {verdict}", ko="{file}: {verdict}")
IN_THE_GRID = Message(en="In the grid: {title}.", ko="격자의 숫자: {title}.")
AS_SENTENCE = Message(en="{words}.", ko="{words}.")
BOTH = Message(en="{first} {second}", ko="{first} {second}")
