"""How each judge speaks of its grid."""

from puddlepath.messages.message import Message

M_IS_COLUMNS = Message(
    en="m = {columns} (columns), n = {rows} (rows)", ko="m = {columns} (가로), n = {rows} (세로)"
)
M_IS_ROWS = Message(
    en="m = {rows} (rows), n = {columns} (columns)", ko="m = {rows} (행), n = {columns} (열)"
)
ROWS_AND_COLUMNS = Message(en="{rows} × {columns} (rows × columns)", ko="{rows}행 {columns}열")
ROW_AND_COLUMN = Message(en="(row {row}, column {column})", ko="({row}행, {column}열)")
OBSTACLE = Message(en="obstacle", ko="장애물")
TRAP = Message(en="trap", ko="함정")
WALL = Message(en="wall", ko="벽")
BLACK_CELL = Message(en="black cell", ko="검은 칸")

# count --problem
READ_AS = Message(
    en="read as {id}: {size}, {blocked:,} blocked",
    ko="{id} 입력으로 읽었습니다: {size}, 막힌 칸 {blocked:,}개",
)
DISAGREES = Message(
    en="{flag} disagrees with --problem {id}, which stands for {meaning}; leave out one of the two",
    ko="{flag} 옵션이 --problem {id}의 규칙({meaning})과 다릅니다. 둘 중 하나를 빼세요",
)
HAS_NO_PUDDLES = Message(
    en="{id} has only m and n, and no blocked cells; for those, leave out --problem",
    ko="{id} 문제에는 m과 n만 있고 막힌 칸은 없습니다. 막힌 칸을 넣으려면 --problem을 빼세요",
)
