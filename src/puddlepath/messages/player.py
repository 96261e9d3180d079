"""The player: its titles, controls and quiz. The page's script fills most of these blanks."""

from puddlepath.messages.message import Message

TITLE = Message(en="The way to school", ko="등굣길")
LEAD = Message(
    en="How many routes lead from home to school on this {width}×{height} grid, moving only right and down?",
    ko="이 {width}×{height} 격자에서 오른쪽과 아래로만 움직여 집에서 학교까지 가는 길은 몇 가지일까요?",
)
OTHER_LANGUAGE = Message(en="한국어", ko="English")
METHODS = Message(en="Method", ko="풀이법")
ABOUT = Message(en="Explanation", ko="설명")

# The controls
PLAY = Message(en="Play", ko="재생")
PAUSE = Message(en="Pause", ko="멈춤")
FIRST = Message(en="First step", ko="처음으로")
BACK = Message(en="Step back", ko="이전 단계")
FORWARD = Message(en="Step forward", ko="다음 단계")
LAST = Message(en="Last step", ko="끝으로")
SCRUBBER = Message(en="Step", ko="단계")
SPEED = Message(en="Speed", ko="속도")
IN_ALL = Message(
    en="{so_far} (whole run: {in_all})",
    ko="{so_far} (전체: {in_all})",
)
KEYS = Message(
    en="Keys: ← → step, Home and End jump, Space plays, Enter presses a button.",
    ko="단축키: ← → 한 단계, Home과 End 처음과 끝, Space 재생, Enter 버튼 누르기.",
)
QUIZ_KEYS = Message(
    en="Keys: Enter checks your answer. Until you type one, ← → step and Space plays, as far as the question.",
    ko="단축키: Enter 답 확인. 답을 입력하기 전에는 ← → 한 단계, Space 재생 (지금 문제까지).",
)
PAN_KEYS = Message(en="Shift and an arrow move the grid.", ko="Shift+방향키 격자 이동.")

# The grid
GRID = Message(
    en="The grid, {width} columns by {height} rows",
    ko="가로 {width}칸, 세로 {height}칸 격자",
)
MAP = Message(
    en="Map of the whole grid, from home at the top left to school at the bottom right. In view: columns {left} to {right}, rows {top} to {bottom}.",
    ko="격자 전체 지도. 집은 왼쪽 위, 학교는 오른쪽 아래에 있습니다. 지금 보이는 곳: {left}~{right}열, {top}~{bottom}행.",
)
MAP_HINT = Message(
    en="Scroll the grid, or drag on this map.",
    ko="격자를 밀거나 이 지도를 끌어 보세요.",
)

# The code
CODE = Message(en="Code", ko="코드")
CODE_LANGUAGE = Message(en="Programming language", ko="프로그래밍 언어")
COPY = Message(en="Copy", ko="복사")
COPIED = Message(en="Copied", ko="복사됨")
COPY_YOURSELF = Message(en="Selected: copy it", ko="선택됨: 직접 복사")

# The quiz
QUIZ = Message(en="Quiz", ko="퀴즈")
QUESTION = Message(
    en="Question {number} of {total}. {prompt}",
    ko="{total}문제 중 {number}번. {prompt}",
)
ASK = Message(en="What goes in ({x}, {y})?", ko="({x}, {y})에 들어갈 값은?")
ASK_RETURN = Message(en="What does ({x}, {y}) return?", ko="({x}, {y}) 칸이 반환하는 값은?")
ASK_FIRST = Message(
    en="Only {source} adds to ({x}, {y}) in this step. What does it hold then?",
    ko="이번 단계에서는 {source} 칸의 값만 더합니다. 그러면 ({x}, {y})의 값은?",
)
ASK_AGAIN = Message(
    en="({x}, {y}) holds {had} so far, and {source} adds to it. What does it hold then?",
    ko="({x}, {y})의 지금 값({had})에 {source} 칸의 값을 더하면?",
)
SUBMIT = Message(en="Check", ko="확인")
REVEAL = Message(en="Show me", ko="정답 보기")
RETAKE = Message(en="Try again", ko="다시 풀기")
RIGHT = Message(en="✓ Right. {caption}", ko="✓ 정답. {caption}")
NOT_RIGHT = Message(
    en="✗ Not {guess}. Try again.",
    ko="✗ 오답입니다({guess}). 다시 해 보세요.",
)
NOT_A_COUNT = Message(
    en="Type the number of routes in digits, such as 3.",
    ko="경로 수를 3처럼 숫자로 입력하세요.",
)
SCORE = Message(
    en="Right first time: {right} of {asked}. Left: {left}.",
    ko="한 번에 맞힌 문제: {asked}개 중 {right}개. 남은 문제: {left}개.",
)
QUIZ_OVER = Message(
    en="The quiz is over: {right} of {total} right first time.",
    ko="퀴즈가 끝났습니다. {total}문제 중 {right}문제를 한 번에 맞혔습니다.",
)

# The replay of a learner's own run
WRONG = Message(
    en="wrong, with the right value after ✓",
    ko="틀린 칸 (✓ 뒤가 맞는 값)",
)
WRONG_CELL = Message(en="wrong", ko="틀린 칸")
LOOK_AT = Message(en="Look at line {line}", ko="{line}번째 줄을 보세요")
