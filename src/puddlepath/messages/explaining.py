"""The lesson: each method's idea, each step's caption, and the page's controls."""

from puddlepath.messages.message import Message

TOO_LARGE = Message(
    en="a {width}×{height} grid is too large to draw (the limit is {limit}×{limit}); puddlepath count can still count it",
    ko="{width}×{height} 격자는 그리기에 너무 큽니다 (한도 {limit}×{limit}). 개수는 puddlepath count로 셀 수 있습니다",
)
STEP_RANGE = Message(
    en="step {step} is out of range: this run has steps 0 to {steps}",
    ko="단계가 범위를 벗어납니다: {step}. 0부터 {steps}까지 있습니다",
)
TITLE = Message(
    en="{name} on a {width}×{height} grid",
    ko="{name}, {width}×{height} 격자",
)
ANSWER = Message(en="Answer: {answer}", ko="답: {answer}")
ANSWER_MOD = Message(
    en="Answer: {answer} (modulo 1,000,000,007)",
    ko="답: {answer} (1,000,000,007로 나눈 나머지)",
)
STEP = Message(en="Step {step} of {steps}", ko="{steps}단계 중 {step}단계")
CAPTIONED = Message(en="{step}: {caption}", ko="{step}. {caption}")
CUT = Message(
    en="The steps are cut at {steps}; the answer is that of the whole run.",
    ko="단계는 {steps}개에서 끊었습니다. 답은 끝까지 계산한 값입니다.",
)
CALLS = Message(en="Calls: {work}", ko="호출: {work}번")
CELLS = Message(en="Cells filled: {work}", ko="채운 칸: {work}개")
QUEUE = Message(en="Queue: {cells}", ko="큐: {cells}")
EMPTY = Message(en="empty", ko="비어 있음")
ROUTE = Message(en="Route so far: {moves}", ko="지금까지의 경로: {moves}")
MORE_STEPS = Message(
    en="Add --step N (0 to {steps}) to see one step, or -o lesson.html to play them all.",
    ko="--step N (0부터 {steps}까지)으로 한 단계씩, -o lesson.html로 전체를 볼 수 있습니다.",
)

# The methods
BRUTE_FORCE = Message(en="Brute force", ko="완전 탐색")
BRUTE_FORCE_IDEA = Message(
    en="Walk every route: down first, then right. Nothing is remembered, so cells are entered again and again. A cell shows the routes from it to school.",
    ko="모든 경로를 아래, 오른쪽 순서로 걸어 봅니다. 아무것도 기억하지 않아 같은 칸에 몇 번이고 다시 들어갑니다. 칸에 적힌 수는 그 칸에서 학교까지의 경로 수입니다.",
)
BRUTE_FORCE_RULE = Message(
    en="routes(x, y) = routes(x, y+1) + routes(x+1, y)",
    ko="routes(x, y) = routes(x, y+1) + routes(x+1, y)",
)
BRUTE_FORCE_LAW = Message(en="up to C(m+n−2, m−1) routes", ko="경로 최대 C(m+n−2, m−1)개")
MEMO = Message(en="Memo", ko="메모이제이션")
MEMO_IDEA = Message(
    en="The same recursion, but each cell stores its routes to school. A second visit reads the stored number and turns back at once.",
    ko="같은 재귀이지만 칸마다 학교까지의 경로 수를 저장합니다. 다시 오면 저장한 값만 읽고 바로 돌아갑니다.",
)
MEMO_RULE = Message(
    en="known[x, y] = routes(x, y+1) + routes(x+1, y)",
    ko="known[x, y] = routes(x, y+1) + routes(x+1, y)",
)
MEMO_LAW = Message(en="m·n cells, 2 calls each", ko="m·n칸, 칸마다 호출 2번")
BOTTOM_UP = Message(en="Bottom-up", ko="상향식 DP")
BOTTOM_UP_IDEA = Message(
    en="Each cell holds the routes from home to it: those from above plus those from the left. A padding row and column, with a 1 above home, leave no special case.",
    ko="칸마다 집에서 그 칸까지의 경로 수를 적습니다. 위에서 오는 수와 왼쪽에서 오는 수의 합입니다. 여백 행과 열을 두고 집 위에 1을 놓으면 따로 처리할 경우가 없어집니다.",
)
BOTTOM_UP_RULE = Message(
    en="ways[y][x] = ways[y-1][x] + ways[y][x-1]",
    ko="ways[y][x] = ways[y-1][x] + ways[y][x-1]",
)
BOTTOM_UP_LAW = Message(en="m·n cells", ko="m·n칸")
BORDER_FIRST = Message(en="Border first", ko="가장자리 먼저")
BORDER_FIRST_IDEA = Message(
    en="Each cell holds the routes from home to it. The first row and column are 1 until a puddle, and cut off after it. An inner cell has both, one or neither of its neighbours blocked.",
    ko="칸마다 집에서 그 칸까지의 경로 수를 적습니다. 첫 행과 첫 열은 물웅덩이 전까지 1이고 그 뒤는 막힙니다. 안쪽 칸은 위와 왼쪽이 둘 다 막힘, 하나만 막힘, 둘 다 열림 중 하나입니다.",
)
BORDER_FIRST_RULE = Message(
    en="ways[x, y] = 0, or the open neighbour, or up + left",
    ko="ways[x, y] = 0, 열린 쪽의 값, 또는 위 + 왼쪽",
)
BORDER_FIRST_LAW = Message(en="m·n cells", ko="m·n칸")
BFS = Message(en="BFS", ko="BFS")
BFS_IDEA = Message(
    en="Routes from home spread through a queue. A cell is queued once, and both of its neighbours have added to it by the time it comes out.",
    ko="집에서부터의 경로 수가 큐를 따라 퍼집니다. 칸은 큐에 한 번만 들어가고, 나올 때는 위와 왼쪽의 값이 이미 모두 더해져 있습니다.",
)
BFS_RULE = Message(en="ways[next] += ways[here]", ko="ways[next] += ways[here]")
BFS_LAW = Message(en="m·n cells", ko="m·n칸")

# Captions, by kind of step. {a} and {b} are its terms.
BEFORE = Message(en="Nothing has run yet.", ko="아직 시작하기 전입니다.")
FLOODED = Message(
    en="Home is flooded, so there is nothing to run.",
    ko="집이 물에 잠겨서 실행할 것이 없습니다.",
)
ENTER = Message(
    en="Enter ({x}, {y}): visit {visits} to this cell.",
    ko="({x}, {y})에 들어갑니다. 이 칸의 방문 횟수는 {visits}번입니다.",
)
CALL = Message(
    en="Call ({x}, {y}): it is not in the memo yet.",
    ko="({x}, {y}) 호출: 아직 메모에 없습니다.",
)
HIT = Message(
    en="Memo hit: ({x}, {y}) is already known to be {a}.",
    ko="({x}, {y}) 칸은 메모에 있습니다. 저장된 값은 {a}입니다.",
)
SCHOOL = Message(
    en="({x}, {y}) is school: return 1.",
    ko="({x}, {y}) 칸은 학교입니다. 1을 반환합니다.",
)
RETURN = Message(
    en="({x}, {y}) returns down {a} + right {b} = {sum}.",
    ko="({x}, {y}) 반환: 아래 {a} + 오른쪽 {b} = {sum}.",
)
STORE = Message(
    en="({x}, {y}) stores and returns down {a} + right {b} = {sum}.",
    ko="({x}, {y}) 저장 후 반환: 아래 {a} + 오른쪽 {b} = {sum}.",
)
DEAD_END = Message(
    en="({x}, {y}) is a dead end: return 0.",
    ko="({x}, {y}) 칸은 막다른 길입니다. 0을 반환합니다.",
)
PUDDLE = Message(
    en="({x}, {y}) is a puddle: no route enters it.",
    ko="({x}, {y}) 칸은 물웅덩이라서 지나는 경로가 없습니다.",
)
SUM = Message(
    en="({x}, {y}) = up {a} + left {b} = {sum}.",
    ko="({x}, {y}) = 위 {a} + 왼쪽 {b} = {sum}.",
)
BORDER_PUDDLE = Message(
    en="({x}, {y}) is a puddle: the border is cut off after it.",
    ko="({x}, {y}) 칸은 물웅덩이입니다. 이 뒤의 가장자리는 막힙니다.",
)
BORDER = Message(
    en="({x}, {y}) = 1: one straight way along the border.",
    ko="({x}, {y}) = 1: 가장자리를 따라 곧게 가는 길 하나뿐입니다.",
)
CUT_OFF = Message(
    en="({x}, {y}) = 0: it is cut off behind a puddle on the border.",
    ko="({x}, {y}) = 0: 가장자리의 물웅덩이 뒤라서 막혔습니다.",
)
BOTH_BLOCKED = Message(
    en="Both neighbours are blocked, so ({x}, {y}) is cut off: 0.",
    ko="위와 왼쪽이 둘 다 막혀서 ({x}, {y}) 칸도 막힙니다: 0.",
)
UP_BLOCKED = Message(
    en="One neighbour is blocked (up), so ({x}, {y}) = left = {value}.",
    ko="하나만 막힘(위): ({x}, {y}) = 왼쪽 = {value}.",
)
LEFT_BLOCKED = Message(
    en="One neighbour is blocked (left), so ({x}, {y}) = up = {value}.",
    ko="하나만 막힘(왼쪽): ({x}, {y}) = 위 = {value}.",
)
NEITHER_BLOCKED = Message(
    en="Neither neighbour is blocked: ({x}, {y}) = up {a} + left {b} = {sum}.",
    ko="둘 다 열림: ({x}, {y}) = 위 {a} + 왼쪽 {b} = {sum}.",
)
START = Message(
    en="Home ({x}, {y}) has 1 route. Queue it.",
    ko="집 ({x}, {y})의 경로는 1개입니다. 큐에 넣습니다.",
)
TAKE = Message(
    en="Take ({x}, {y}) from the queue. Its value, {a}, is final.",
    ko="큐에서 ({x}, {y}) 칸을 꺼냅니다. 이 칸의 값({a})은 더 바뀌지 않습니다.",
)
FIRST_DOWN = Message(
    en="({x}, {y}) is new: it gets {value} from above, and joins the queue.",
    ko="({x}, {y}) 칸은 처음 방문합니다. 위 칸의 값({value})을 받고 큐에 들어갑니다.",
)
FIRST_RIGHT = Message(
    en="({x}, {y}) is new: it gets {value} from the left, and joins the queue.",
    ko="({x}, {y}) 칸은 처음 방문합니다. 왼쪽 칸의 값({value})을 받고 큐에 들어갑니다.",
)
AGAIN = Message(
    en="({x}, {y}) is already queued, so only add: {a} + {b} = {sum}.",
    ko="({x}, {y}) 칸은 이미 큐에 있으니 더하기만 합니다: {a} + {b} = {sum}.",
)
WRAPPED = Message(
    en="{caption} The remainder modulo 1,000,000,007 is {value}.",
    ko="{caption} 1,000,000,007로 나눈 나머지는 {value}입니다.",
)

# --compare
COMPARE = Message(
    en="Work on a {width}×{height} grid",
    ko="{width}×{height} 격자에서의 계산량",
)
METHOD = Message(en="method", ko="풀이법")
WORK = Message(en="work", ko="계산량")
LAW = Message(en="grows with", ko="늘어나는 정도")
N_CALLS = Message(en="calls", ko="번 호출")
N_CELLS = Message(en="cells filled", ko="칸 채움")
FOREVER = Message(
    en="At a billion calls a second, brute force would take {time}.",
    ko="1초에 10억 번 호출해도 완전 탐색은 {time} 걸립니다.",
)

# The page
PAGE = Message(en="The way to school", ko="등굣길")
PAGE_LEAD = Message(
    en="How many routes lead from home to school on this {width}×{height} grid, moving only right and down?",
    ko="이 {width}×{height} 격자에서 오른쪽과 아래로만 움직여 집에서 학교까지 가는 길은 몇 가지일까요?",
)
OTHER_LANGUAGE = Message(en="한국어", ko="English")
PLAY = Message(en="Play", ko="재생")
PAUSE = Message(en="Pause", ko="멈춤")
FIRST = Message(en="First step", ko="처음으로")
BACK = Message(en="Step back", ko="이전 단계")
FORWARD = Message(en="Step forward", ko="다음 단계")
LAST = Message(en="Last step", ko="끝으로")
SCRUBBER = Message(en="Step", ko="단계")
SPEED = Message(en="Speed", ko="속도")
QUIZ = Message(en="Quiz", ko="퀴즈")
ASK = Message(en="What goes in ({x}, {y})?", ko="({x}, {y})에 들어갈 값은?")
ASK_SO_FAR = Message(
    en="Only the dashed cell adds to it in this step. What does ({x}, {y}) hold then?",
    ko="이번 단계에서는 점선 칸의 값만 더합니다. 그러면 ({x}, {y})의 값은?",
)
SUBMIT = Message(en="Check", ko="확인")
REVEAL = Message(en="Show me", ko="정답 보기")
RIGHT = Message(en="✓ Right. {caption}", ko="✓ 정답. {caption}")
NOT_RIGHT = Message(en="✗ Not quite. Try again.", ko="✗ 아닙니다. 다시 해 보세요.")
SCORE = Message(
    en="Right first time: {right} of {asked}",
    ko="한 번에 맞힌 문제: {asked}개 중 {right}개",
)
KEYS = Message(
    en="Keys: ← → step, Home and End jump, Space plays.",
    ko="단축키: ← → 한 단계, Home과 End 처음과 끝, Space 재생.",
)
MAP = Message(
    en="The grid is larger than the view. Tap or drag on this map to look around.",
    ko="격자가 화면보다 큽니다. 이 지도를 누르거나 끌어서 둘러보세요.",
)
IN_ALL = Message(en="(whole run: {work})", ko="(전체: {work})")
