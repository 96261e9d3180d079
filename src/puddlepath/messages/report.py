"""The layout of one solution's report."""

from puddlepath.messages.message import Message

PASSED = Message(
    en="Right on all {cases:,} inputs: small grids, big numbers, and 100×100 in time.",
    ko="입력 {cases:,}개를 모두 맞혔습니다: 작은 격자, 큰 수, 100×100 효율성.",
)
SMALLEST = Message(en="Smallest failing input", ko="가장 작은 반례")
SMALLEST_FOUND = Message(en="Smallest failing input found", ko="찾아낸 가장 작은 반례")
TOO_MUCH = Message(en="A legal input that it cannot finish", ko="끝내지 못하는 입력")
TITLE = Message(
    en="{kind}: m = {m} (columns), n = {n} (rows)", ko="{kind}: m = {m} (가로), n = {n} (세로)"
)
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
    en="The mistake could not be named. Print your table for this input, and compare it with:",
    ko="어떤 실수인지는 찾지 못했습니다. 이 입력에서 내 표를 출력해 다음 명령의 표와 비교해 보세요:",
)
