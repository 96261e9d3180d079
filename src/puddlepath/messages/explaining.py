"""The lesson: each method's idea, and each step's caption."""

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
MEMO_LAW = Message(en="m·n cells, up to 2 calls each", ko="m·n칸, 칸마다 호출 최대 2번")
BOTTOM_UP = Message(en="Bottom-up", ko="상향식 DP")
BOTTOM_UP_IDEA = Message(
    en="Each cell holds the routes from home to it: those from above plus those from the left. A padding row and column, with a 1 above home, leave no special case.",
    ko="칸마다 집에서 그 칸까지의 경로 수를 적습니다. 위에서 오는 수와 왼쪽에서 오는 수의 합입니다. 패딩 행과 열을 두고 집 위에 1을 놓으면 따로 처리할 경우가 없어집니다.",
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
ONLY_PUDDLES = Message(
    en="First mark the puddles. No route enters them.",
    ko="먼저 물웅덩이를 표시합니다. 물웅덩이로는 지나갈 수 없습니다.",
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

# The closing step. {a} is the answer.
FINISH = Message(
    en="Done. Return what ({x}, {y}) holds, {a}: the number of routes from home to school.",
    ko="끝났습니다. ({x}, {y}) 칸의 값({a})을 반환합니다. 집에서 학교까지의 경로 수입니다.",
)
REMAINDER = Message(
    en="Done. Return what ({x}, {y}) holds, {a}: the number of routes, modulo 1,000,000,007.",
    ko="끝났습니다. ({x}, {y}) 칸의 값({a})을 반환합니다. 경로 수를 1,000,000,007로 나눈 나머지입니다.",
)
MULTIPLE = Message(
    en="Done. Routes do reach school, but their number is a multiple of 1,000,000,007, so return the remainder, 0.",
    ko="끝났습니다. 학교까지 가는 경로는 있지만 그 수가 1,000,000,007의 배수라서 나머지 0을 반환합니다.",
)
NO_ROUTE = Message(
    en="Done. Puddles cut school off from home, so no route reaches it: return 0.",
    ko="끝났습니다. 물웅덩이에 막혀 학교까지 가는 경로가 없으므로 0을 반환합니다.",
)
HOME_FLOODED = Message(
    en="Home is flooded, so no route can start: return 0.",
    ko="집이 물에 잠겨 출발할 수 없으므로 0을 반환합니다.",
)
SCHOOL_FLOODED = Message(
    en="Done. School is flooded, so no route can end there: return 0.",
    ko="끝났습니다. 학교가 물에 잠겨 도착할 수 없으므로 0을 반환합니다.",
)
CUT_SHORT = Message(
    en="The run has too many steps to show. Left to finish, it would return {a}.",
    ko="단계가 너무 많아 여기까지만 보여 줍니다. 끝까지 실행했을 때의 반환값은 {a}입니다.",
)

# --compare
COMPARE = Message(
    en="Work on a {width}×{height} grid",
    ko="{width}×{height} 격자에서의 계산량",
)
METHOD = Message(en="method", ko="풀이법")
WORK = Message(en="work", ko="계산량")
LAW = Message(en="grows with", ko="늘어나는 정도")
N_CALLS = Message(en="{work} calls", ko="{work}번 호출")
N_CELLS = Message(en="{work} cells filled", ko="{work}칸 채움")
FOREVER = Message(
    en="At a billion calls a second, brute force would take {time}.",
    ko="1초에 10억 번 호출해도 완전 탐색은 {time} 걸립니다.",
)
MEMO_WINS = Message(
    en="On this grid the memo saves little. On a dry {side}×{side} grid, brute force makes {brute_force} calls and the memo {memo}.",
    ko="이 격자에서는 메모이제이션의 효과가 잘 보이지 않습니다. 물웅덩이가 없는 {side}×{side} 격자라면 완전 탐색은 {brute_force}번, 메모이제이션은 {memo}번 호출합니다.",
)

# The command
BAD_STAGE = Message(
    en="--step takes a number, puddles or borders, not {value}",
    ko="--step에는 숫자, puddles, borders 중 하나를 적어 주세요 (받은 값: {value})",
)
NO_BORDERS = Message(
    en="only border-first fills the borders first; use --step borders with --method border-first",
    ko="가장자리를 먼저 채우는 풀이법은 border-first뿐입니다. --step borders는 --method border-first와 함께 쓰세요",
)
CODE_FILE = Message(
    en="--code prints the solution, and goes with -o only for a page (.html); to save the code, add > FILE",
    ko="--code는 풀이를 화면에 출력하며, -o와는 웹 페이지(.html)일 때만 함께 쓸 수 있습니다. 코드를 저장하려면 > FILE을 붙이세요",
)
FEWER_FRAMES = Message(
    en="An animation has at most {most} frames, so it shows only some of the {steps} steps, evenly spaced.",
    ko="애니메이션은 최대 {most}프레임이라서 {steps}단계 중 일부만 같은 간격으로 보여 줍니다.",
)
ONLY_THE_ENDS = Message(
    en="The grid is too large to animate whole, so this shows the first {ends} and the last {ends} of its {steps} steps.",
    ko="격자가 커서 {steps}단계 중 처음 {ends}단계와 마지막 {ends}단계만 보여 줍니다.",
)
