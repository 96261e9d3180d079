"""Routes and the heat map."""

from puddlepath.messages.message import Message

TOO_LARGE = Message(
    en="a {width}×{height} grid is past the limit for routes and pictures ({cells:,} cells, {side:,} a side); puddlepath count can still count it",
    ko="{width}×{height} 격자는 경로와 그림의 한도({cells:,}칸, 한 변 {side:,})를 넘습니다. 개수는 puddlepath count로 셀 수 있습니다",
)
TOO_MANY = Message(
    en="{number} routes are too many at once; the limit here is {most:,}",
    ko="경로 {number}개는 한 번에 다루기에 너무 많습니다. 한도는 {most:,}개입니다",
)
NOT_TEXT = Message(
    en="a route is a string of D and R, not {value}",
    ko="경로는 D와 R로 된 문자열이어야 합니다 (받은 값: {value})",
)
BAD_MOVE = Message(
    en="step {step} of the route is {move}; a move is D (down) or R (right)",
    ko="경로의 {step}번째 이동이 잘못되었습니다: {move}. 이동은 D(아래) 또는 R(오른쪽)입니다",
)
LEAVES = Message(
    en="step {step} of the route ({move}) leaves the grid at ({x}, {y})",
    ko="경로의 {step}번째 이동({move})이 ({x}, {y})에서 격자를 벗어납니다",
)
WET = Message(
    en="step {step} of the route ({move}) enters the puddle at ({x}, {y})",
    ko="경로의 {step}번째 이동({move})이 물웅덩이 ({x}, {y})에 들어갑니다",
)
SHORT = Message(
    en="the route stops at ({x}, {y}) after step {step}; school is {needed} steps from home",
    ko="경로가 {step}번 이동한 뒤 ({x}, {y})에서 끝납니다. 학교까지는 {needed}번 이동해야 합니다",
)
RANGE = Message(
    en="index {index} is out of range: the number of routes is {total}, and they count from 0",
    ko="순번이 범위를 벗어납니다: {index}. 경로는 {total}개이고 0부터 셉니다",
)
OFF_GRID = Message(
    en="({x}, {y}) is off the {width}×{height} grid",
    ko="({x}, {y}) 칸은 {width}×{height} 격자 밖에 있습니다",
)
NO_SAMPLE = Message(en="there is no route to sample: {why}", ko="뽑을 경로가 없습니다: {why}")
NONE = Message(en="No route: {why}.", ko="경로가 없습니다: {why}.")
HOME_FLOODED = Message(en="home is flooded", ko="집이 물에 잠겼습니다")
SCHOOL_FLOODED = Message(en="school is flooded", ko="학교가 물에 잠겼습니다")
WALLED = Message(
    en="puddles block every way to school", ko="물웅덩이가 학교로 가는 길을 모두 막았습니다"
)
TOTAL = Message(en="Routes in all: {total}", ko="전체 경로: {total}개")
FIRST = Message(
    en="The first {shown} of {total} routes. --limit 0 lists them all.",
    ko="경로 {total}개 중 처음 {shown}개입니다. --limit 0을 주면 전부 나열합니다.",
)
DRAWN = Message(
    en="Routes on a {width}×{height} grid ({number} drawn)",
    ko="{width}×{height} 격자의 경로 {number}개",
)
HEAT = Message(
    en="Share of routes through each cell, {width}×{height}",
    ko="칸마다 지나는 경로의 비율, {width}×{height}",
)
BOTTLENECKS = Message(
    en="Cells on every route ({number:,}): {cells}",
    ko="모든 경로가 지나는 길목 {number:,}곳: {cells}",
)
POOLED = Message(
    en="Each mark is the busiest cell of a {across}×{down} block, with ~ if its puddles could make a wall. Add -o heat.png to see every cell.",
    ko="표시 하나는 {across}×{down} 구역에서 가장 붐비는 칸이고, 물웅덩이가 벽을 이룰 만큼 많으면 ~가 붙습니다. 모든 칸을 보려면 -o heat.png를 붙이세요.",
)
JSON_LIMIT = Message(
    en="--json lists every cell's count, so its limit is {limit:,} cells; use -o heat.png, or Routes.through in Python",
    ko="--json은 모든 칸의 값을 출력하므로 {limit:,}칸까지만 됩니다. -o heat.png나 파이썬의 Routes.through를 쓰세요",
)
