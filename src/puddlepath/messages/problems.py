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
