"""What a recording shows. Each sentence states something seen, and none gives the fix."""

from puddlepath.messages.message import Message

YOUR_TABLE = Message(en="Your table, {name}", ko="내 표 {name}")
YOUR_RESULTS = Message(en="What {name} returned", ko="{name} 함수가 돌려준 값")
RIGHT_TABLE = Message(en="The right table", ko="올바른 표")
RIGHT_TO_SCHOOL = Message(en="Right: routes to school", ko="올바른 표 (학교까지의 경로 수)")
VISITS = Message(
    en="How often {name} entered each cell, on a small grid of {m} columns and {n} rows",
    ko="가로 {m}, 세로 {n}인 작은 격자에서 {name} 함수가 각 칸에 들어간 횟수",
)

# One cell.
WROTE = Message(
    en="Line {line} wrote {value} at {cell}.",
    ko="{line}번째 줄이 {cell} 칸에 넣은 값은 {value}입니다.",
)
RETURNED_FOR = Message(
    en="Line {line} returned {value} for {cell}.",
    ko="{line}번째 줄이 {cell} 칸에 대해 돌려준 값은 {value}입니다.",
)
FOUND = Message(
    en="{cell} held {value} when line {line} read it.",
    ko="{line}번째 줄에서 읽었을 때 {cell} 칸의 값은 {value}입니다.",
)
FROM_HOME = (
    Message(en="No route reaches that cell.", ko="그 칸까지 가는 경로는 없습니다."),
    Message(en="One route reaches that cell.", ko="그 칸까지 가는 경로는 1개입니다."),
    Message(en="{count} routes reach that cell.", ko="그 칸까지 가는 경로는 {count}개입니다."),
)
TO_SCHOOL = (
    Message(en="No route leads from there to school.", ko="그 칸에서 학교로 가는 경로는 없습니다."),
    Message(
        en="One route leads from there to school.", ko="그 칸에서 학교로 가는 경로는 1개입니다."
    ),
    Message(
        en="{count} routes lead from there to school.",
        ko="그 칸에서 학교로 가는 경로는 {count}개입니다.",
    ),
)
IS_BLOCKED = Message(
    en="That cell is blocked, so its count is 0.", ko="그 칸은 막혀 있으므로 경로 수가 0입니다."
)
STARTS_AT_ONE = Message(
    en="The counting starts in that cell, from 1.",
    ko="그 칸은 세기 시작하는 칸이라 1이어야 합니다.",
)
MANY_ROUTES = Message(
    en="The true count there is {count}, and its remainder is {remainder}.",
    ko="그 칸의 실제 경로 수는 {count}이고, 나머지는 {remainder}입니다.",
)
WRAPPED = Message(
    en="Line {line} used a negative index, which came round to {place} and found {value}.",
    ko="{line}번째 줄의 인덱스가 음수가 되어 반대쪽 끝인 {place}의 값({value})을 읽었습니다.",
)

# The result.
TABLE_IS_RIGHT = Message(
    en="No wrong count was found in your table, and {cell} holds {value}.",
    ko="표에서는 틀린 값을 찾지 못했고, {cell} 칸의 값은 {value}입니다.",
)
RETURNED = Message(
    en="Line {line} returned {value}.", ko="{line}번째 줄이 돌려준 값은 {value}입니다."
)
LAST_PRINT = Message(
    en="Line {line} is the last one that prints.", ko="마지막 출력문은 {line}번째 줄입니다."
)
ENDS_WITHOUT = Message(
    en="The function ended without reaching a return. Line {line} is its last statement.",
    ko="함수가 return을 만나지 못하고 끝났습니다. 마지막 문장은 {line}번째 줄입니다.",
)
STOPPED = Message(en="The run stopped on line {line}.", ko="{line}번째 줄에서 실행이 멈췄습니다.")
REACHED_FOR = Message(
    en="Line {line} crashed on {place}.",
    ko="{line}번째 줄에서 {place}에 접근하다가 멈췄습니다.",
)

# The making of the table.
MAKES = Message(
    en="Line {line} is where {name} is made.", ko="{name} 배열은 {line}번째 줄에서 만듭니다."
)
FILLS = Message(
    en="Line {line} gives every cell its starting value.",
    ko="{line}번째 줄에서 모든 칸의 초깃값을 넣습니다.",
)

# The puddles.
READS_PUDDLES = Message(
    en="Line {line} uses the puddles' coordinates.",
    ko="{line}번째 줄에서 물웅덩이의 좌표를 사용합니다.",
)
TESTS_PUDDLE = Message(
    en="Line {line} asks whether a cell is a puddle.",
    ko="{line}번째 줄에서 물웅덩이인지 확인합니다.",
)
MARKED = Message(
    en="Line {line} marked the puddle {puddle} at {place}.",
    ko="{line}번째 줄이 물웅덩이 {puddle}의 표시를 {place}에 넣었습니다.",
)
LANDED = Message(
    en="In your table that place is the cell {cell}.", ko="내 표에서 그 자리는 {cell} 칸입니다."
)
LANDED_OUTSIDE = Message(
    en="In your table that place is {cell}, which is outside the grid.",
    ko="내 표에서 그 자리는 {cell}에 해당하며, 격자 밖입니다.",
)

MARK_LOST = Message(
    en="Line {line} later wrote {value} over that mark.",
    ko="그 뒤 {line}번째 줄이 그 표시를 다른 값({value})으로 덮어썼습니다.",
)

# Arithmetic.
DIVIDES = Message(
    en="Line {line} holds the formula's division.", ko="공식의 나눗셈은 {line}번째 줄에 있습니다."
)

# Slowness.
TESTS_MEMO = Message(
    en="Line {line} asks whether a cell has been computed.",
    ko="{line}번째 줄에서 이미 계산한 칸인지 확인합니다.",
)
STORED_AGAIN = Message(
    en="On a small grid, line {line} wrote {place} {times} times, the last time with {value}.",
    ko="작은 격자에서 {line}번째 줄이 {place}에 값을 {times}번 넣었고, 마지막 값은 {value}입니다.",
)
CALLS_ITSELF = Message(
    en="On line {line}, {name} calls itself, and it stored no count in any array.",
    ko="{name} 함수는 {line}번째 줄에서 자신을 다시 부르지만, 구한 값을 배열에 저장하지 않았습니다.",
)
ADDS_TO_QUEUE = Message(
    en="Line {line} adds to the cells that wait their turn.",
    ko="{line}번째 줄에서 다음에 방문할 칸을 추가합니다.",
)
ENTERED = Message(
    en="{name} enters {cell}: visit number {times}.",
    ko="{name} 함수가 {cell} 칸에 {times}번째로 들어갑니다.",
)
MOST_VISITS = Message(
    en="{name} entered {cell} {times} times, though its count never changes.",
    ko="{cell} 칸의 경로 수는 변하지 않는데도 {name} 함수가 그 칸에 {times}번 들어갔습니다.",
)
WRITES = Message(
    en="How often each cell of {name} was written, on a small grid of {m} columns and {n} rows",
    ko="가로 {m}, 세로 {n}인 작은 격자에서 {name}의 각 칸에 값을 넣은 횟수",
)
WRITTEN_AGAIN = Message(
    en="{name} is written at {cell}: time number {times}.",
    ko="{name}의 {cell} 칸에 {times}번째로 값을 넣습니다.",
)
MOST_WRITES = Message(
    en="{name} was written {times} times at {cell}.",
    ko="{name}의 {cell} 칸에 값을 {times}번 넣었습니다.",
)
