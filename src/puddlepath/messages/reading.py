"""What can be wrong with a grid's text."""

from puddlepath.messages.message import Message

AT = Message(en="line {line}: {problem}", ko="{line}번째 줄: {problem}")
STDIN = Message(en="standard input", ko="표준 입력")
NOT_TEXT = Message(en="expected text, not {value}", ko="문자열이 필요합니다 (받은 값: {value})")
EMPTY = Message(en="it is empty", ko="내용이 비어 있습니다")
TOO_DEEP = Message(
    en="brackets are nested past the limit of {limit}; a grid needs 3 at most",
    ko="괄호가 한도인 {limit}겹을 넘습니다. 격자에는 3겹이면 충분합니다",
)
LONG_NUMBER = Message(
    en="{text} is past the limit of {limit:,} digits",
    ko="{text}: 한도인 {limit:,}자리를 넘습니다",
)
TITLE = Message(
    en="skipped line {line} as a title: {text}",
    ko="{line}번째 줄은 제목으로 보고 건너뛰었습니다: {text}",
)
FOOTER = Message(
    en="skipped line {line}, below the grid: {text}",
    ko="격자 아래의 {line}번째 줄은 건너뛰었습니다: {text}",
)
MAY_BE_ROW = Message(
    en="{text} could be words or a row of the grid; remove the line if it is only words, or else write it with cells alone",
    ko="글인지 격자의 한 행인지 알 수 없습니다: {text}. 글일 뿐이라면 이 줄을 지우고, 행이라면 칸만 적어 주세요",
)
UNDERLINE = Message(
    en="the flooded row next to {text} could be only an underline; remove that row if it is, or else remove the words",
    ko="이 글 옆의 물웅덩이 행이 밑줄일 수도 있습니다: {text}. 밑줄이면 그 행을, 아니면 이 글을 지우세요",
)
MAP_ENDS = Message(
    en="home and school are both flooded, so the map may have a frame, or its symbols other meanings; remove the frame, or write . for dry and # for a puddle. If it is meant as it stands, put the line '{size}' above its rows in place of any legend, or add --format map",
    ko="집과 학교가 모두 물웅덩이여서, 지도에 테두리가 있거나 기호의 뜻이 다를 수 있습니다. 테두리를 지우거나, 마른 칸은 . 으로, 물웅덩이는 #으로 적어 주세요. 이대로가 맞다면 범례는 지우고 맨 위에 '{size}' 줄을 넣거나 --format map 옵션을 붙이세요",
)
MATRIX_ENDS = Message(
    en="home and school are both flooded. If the outer 1s are only a frame, remove them; otherwise say which digit is a puddle with --flooded 0 or --flooded 1, or write 0 for dry and 1 for a puddle",
    ko="집과 학교가 모두 물웅덩이입니다. 바깥쪽의 1이 테두리일 뿐이라면 지우세요. 아니라면 --flooded 0 또는 --flooded 1 옵션으로 물웅덩이인 숫자를 알려 주거나, 마른 칸은 0, 물웅덩이는 1로 적어 주세요",
)
HEADINGS_OR_ROW = Message(
    en="0, 1 could be the columns' headings, as pandas writes them, or a row; remove the line if it is headings, or else put the line '{height} 2' above it or add --format matrix",
    ko="0, 1이 pandas가 적은 열 머리글인지 격자의 한 행인지 알 수 없습니다. 머리글이면 이 줄을 지우고, 행이면 그 위에 '{height} 2' 줄을 넣거나 --format matrix 옵션을 붙이세요",
)
OTHER_MODULUS = Message(
    en="{text} names another modulus; add --mod {modulus}, or remove those words",
    ko="나누는 수를 따로 적은 글이 있습니다: {text}. --mod {modulus} 옵션을 붙이거나 이 글을 지우세요",
)
EXTRA_COLUMN = Message(
    en="the column headed {text} may be no part of the grid; remove it, or number it like the others",
    ko="머리글이 {text}인 열은 격자의 일부가 아닐 수 있습니다. 그 열을 지우거나 다른 열처럼 번호를 붙이세요",
)
TWO_GRIDS = Message(
    en="a second grid may start here; give one grid at a time, or remove what stands between these rows",
    ko="여기서 두 번째 격자가 시작되는 것일 수 있습니다. 격자를 하나만 주거나, 행 사이에 있는 줄을 지우세요",
)
LEGEND = Message(
    en="beside {text}, it is unclear which digit is a puddle; add --flooded 0 or --flooded 1",
    ko="0과 1 중 어느 쪽이 물웅덩이인지 확실하지 않습니다 (함께 적힌 글: {text}). --flooded 0 또는 --flooded 1 옵션을 붙여 주세요",
)
BAD_FLOODED = Message(
    en="flooded must be 0 or 1, not {value}",
    ko="flooded는 0 또는 1이어야 합니다 (받은 값: {value})",
)
MAY_BE_PUDDLE = Message(
    en="{text} may name a puddle; put every puddle in the grid itself, as in 4, 3, [[2, 2]], and remove those words",
    ko="물웅덩이의 위치를 적은 글일 수 있습니다: {text}. 물웅덩이는 모두 4, 3, [[2, 2]]처럼 격자에 직접 넣고 이 글을 지우세요",
)
SHEET = Message(
    en="read the blank cells as dry, in a grid of {width}×{height}",
    ko="빈 칸을 마른 칸으로 보고 {width}×{height} 격자로 읽었습니다",
)
SHEET_SIZE = Message(
    en="the marks reach the sheet's edges, and a spreadsheet drops the blank rows and columns past them, so the grid's size is unclear; write 0 (dry) or 1 (flooded) in every cell",
    ko="표시가 표의 가장자리까지 있는데, 스프레드시트는 그 바깥의 빈 행과 열을 빼고 저장하므로 격자의 크기를 알 수 없습니다. 모든 칸에 0(마른 칸) 또는 1(물웅덩이)을 적어 주세요",
)
SIZE_OR_PUDDLE = Message(
    en="below {text}, the first two numbers could be the size or a puddle; remove those words if they are the size, or else write the whole grid as m, n, [[x, y]], like 4, 3, [[3, 1]]",
    ko="이 제목 아래의 첫 두 수가 크기인지 물웅덩이인지 알 수 없습니다: {text}. 크기라면 제목을 지우고, 아니라면 격자 전체를 m, n, [[x, y]] 순서로 4, 3, [[3, 1]]처럼 적어 주세요",
)
COLUMNS_FIRST = Message(
    en="if {text} puts the rows first or counts from 0, write the size as columns, rows and each puddle as [column, row], with home at [1, 1]. Once the numbers are so, remove those words or add --format programmers",
    ko="행을 먼저 적거나 0부터 센다는 뜻일 수 있는 글이 있습니다: {text}. 크기는 가로, 세로 순서로, 물웅덩이는 집을 [1, 1]로 하는 [열, 행]으로 적어야 합니다. 그렇게 맞춘 뒤 이 글을 지우거나 --format programmers 옵션을 붙이세요",
)
ROWS_FIRST = Message(
    en="if {text} puts the columns first or counts from 0, write the size as rows, columns and each puddle as 'row column', with home at 1 1. Once the numbers are so, remove those words or add --format cells",
    ko="열을 먼저 적거나 0부터 센다는 뜻일 수 있는 글이 있습니다: {text}. 크기는 세로, 가로 순서로, 물웅덩이는 집을 1 1로 하는 '행 열'로 적어야 합니다. 그렇게 맞춘 뒤 이 글을 지우거나 --format cells 옵션을 붙이세요",
)
READ_AS = Message(
    en="Read as {format}: {width:,} wide, {height:,} high, {puddles}",
    ko="{format} 형식으로 읽었습니다: 가로 {width:,}, 세로 {height:,}, {puddles}",
)
AS_PROGRAMMERS = Message(en="programmers (m, n, puddles)", ko="programmers(m, n, puddles)")
AS_MAP = Message(en="map (. is dry)", ko="map(.이 마른 칸)")
AS_MATRIX = Message(en="matrix (1 is a puddle)", ko="matrix(1이 물웅덩이)")
AS_SHEET = Message(en="matrix (blank is dry)", ko="matrix(빈 칸이 마른 칸)")
AS_REVERSED = Message(en="matrix (0 is a puddle)", ko="matrix(0이 물웅덩이)")
AS_HEADED = Message(en="matrix (with headings)", ko="matrix(머리글이 있는 표)")
AS_CELLS = Message(en="cells (row, then column)", ko="cells(행, 열 순서)")
NO_PUDDLE = Message(en="no puddles", ko="물웅덩이 없음")
ONE_PUDDLE = Message(en="1 puddle at (x, y) = {cells}", ko="물웅덩이 1개 (x, y) = {cells}")
PUDDLES = Message(
    en="{number:,} puddles at (x, y) = {cells}",
    ko="물웅덩이 {number:,}개 (x, y) = {cells}",
)
HEADED = Message(
    en="read line {line} as the columns' headings, above a grid of {width}×{height}",
    ko="{line}번째 줄을 열 머리글로 보고, 그 아래를 {width}×{height} 격자로 읽었습니다",
)
HEADINGS = Message(
    en="this row is {found} wide, but there are {width} headings",
    ko="이 행은 {found}칸인데 열 머리글은 {width}개입니다",
)
ROW_LABELS = Message(
    en="the first column has no number or letter as its heading, so it must number the rows in order, as in 1, 2, 3",
    ko="첫 열은 머리글이 번호나 알파벳이 아니므로, 1, 2, 3처럼 행 번호가 차례로 적혀 있어야 합니다",
)
CELL_VALUE = Message(
    en="{text} in column {column} is neither dry (0 or .) nor a puddle (1, x, # or *)",
    ko="{column}번째 칸의 값이 마른 칸(0, .)도 물웅덩이(1, x, #, *)도 아닙니다: {text}",
)
NO_GRID = Message(
    en="{text} is not a grid; write one like 4, 3, [[2, 2]]",
    ko="격자가 아닙니다: {text}. 4, 3, [[2, 2]]처럼 적어 주세요",
)
AMBIGUOUS = Message(
    en="this reads as {first} (a {one} grid) and as {second} (a different {two} grid); add --format {first} or --format {second}",
    ko="{first} 형식({one} 격자)으로도, {second} 형식(다른 {two} 격자)으로도 읽힙니다. --format {first} 또는 --format {second} 옵션을 붙여 주세요",
)
EXPECTED = Message(
    en="expected {wanted}, but found {found}",
    ko="이 자리에 올 것: {wanted}. 실제 내용: {found}",
)
THE_END = Message(en="the end of the input", ko="입력의 끝")
A_SIDE = Message(en="the sizes m and n, as in 4 3", ko="크기 m과 n (예: 4 3)")
M_AND_N = Message(en="both m = and n =", ko="m = 과 n = 둘 다")
A_LIST = Message(en="a list of lists, like [[2, 2]]", ko="[[2, 2]] 같은 이중 목록")
AN_INNER_LIST = Message(
    en="an inner list like [2, 2], or the closing bracket",
    ko="[2, 2] 같은 안쪽 목록 또는 닫는 괄호",
)
A_CLOSER = Message(en="the closing bracket", ko="닫는 괄호")
A_PUDDLE = Message(en="a puddle as X,Y, like 2,2", ko="2,2처럼 X,Y로 적은 물웅덩이")
A_HEADER = Message(en="'H W K' or 'N K'", ko="'H W K' 또는 'N K'")
ROW_COLUMN = Message(en="'row column'", ko="'행 열'")
ONE_GRID = Message(
    en="nothing after the grid (give one grid at a time)",
    ko="입력의 끝 (격자는 한 번에 하나만 받습니다)",
)
TWICE = Message(
    en="{name} is given twice; give one grid at a time",
    ko="{name} 값이 두 번 나옵니다. 격자는 한 번에 하나만 받습니다",
)
SECOND_GRID = Message(
    en="a second grid starts here; give one grid at a time",
    ko="두 번째 격자가 시작됩니다. 격자는 한 번에 하나만 받습니다",
)
NOT_NUMBER = Message(
    en="{text} is not a whole number, written like 1000",
    ko="1000처럼 적은 정수가 아닙니다: {text}",
)
NOT_PAIR = Message(
    en="puddle {text} must be two whole numbers, x and y",
    ko="물웅덩이는 정수 두 개 x, y여야 합니다: {text}",
)
PUDDLE_COUNT = Message(
    en="the header's count of puddles is {promised}, but the lines below give {found}",
    ko="머리글의 물웅덩이 수는 {promised}개인데 아래에는 {found}개가 있습니다",
)
SQUARE_COUNT = Message(
    en="read as 'N K', the header's count of puddles is {promised}, but the lines below give {found}. If m and n were meant, write {side}, {promised}, [[x, y], ...]",
    ko="머리글을 'N K'로 읽으면 물웅덩이 수는 {promised}개인데 아래에는 {found}개가 있습니다. m과 n의 뜻이었다면 {side}, {promised}, [[x, y], ...]처럼 적어 주세요",
)
EXTRA_PUDDLE = Message(
    en="this is past the count of puddles ({promised}) in the header on line {header}",
    ko="{header}번째 줄의 머리글에 적힌 물웅덩이 수({promised}개)를 넘습니다",
)
CELL_OFF_GRID = Message(
    en="row {row}, column {column} is off the grid: rows run from 1 to {height} and columns from 1 to {width}",
    ko="{row}행 {column}열은 격자 밖입니다: 행은 1부터 {height}까지, 열은 1부터 {width}까지입니다",
)
CELL_SWAPPED = Message(
    en="row {row}, column {column} is off the grid of {height} rows and {width} columns. Every puddle would fit with the two swapped; this format is 'row column'",
    ko="{row}행 {column}열은 {height}행 {width}열 격자 밖입니다. 두 수를 바꾸면 모두 격자 안에 들어갑니다. 이 형식은 '행 열' 순서입니다",
)
RAGGED = Message(
    en="row {row} is {found} wide, but the first row is {width} wide",
    ko="{row}번째 행은 {found}칸인데 첫 행은 {width}칸입니다",
)
HEADER_WIDTH = Message(
    en="row {row} is {found} wide, but the header (rows, then columns) says {width}",
    ko="{row}번째 행은 {found}칸인데 머리글(행 수, 열 수)에는 {width}칸이라고 되어 있습니다",
)
HEADER_HEIGHT = Message(
    en="the header says {promised} rows, but the lines below give {found}",
    ko="머리글에는 {promised}행이라고 되어 있는데 아래에는 {found}행이 있습니다",
)
EXTRA_ROW = Message(
    en="this is past the count of rows ({promised}) in the header on line {header}; give one grid at a time",
    ko="{header}번째 줄의 머리글에 적힌 행 수({promised})를 넘습니다. 격자는 한 번에 하나만 받습니다",
)
MAP_SYMBOL = Message(
    en="unknown character {text} in column {column}; a map has . (or O throughout) for dry and #, * or x for a puddle, and may start with H or S and end with S, G or E",
    ko="{column}번째 칸에 알 수 없는 문자가 있습니다: {text}. 마른 칸은 . 으로(또는 모두 O로), 물웅덩이는 #, *, x로 적습니다. 첫 칸은 H나 S, 마지막 칸은 S, G, E로 적어도 됩니다",
)
MAP_GAP = Message(
    en="a cell is empty; write . (dry) or # (flooded)",
    ko="빈 칸이 있습니다. 마른 칸은 . 으로, 물웅덩이는 #으로 적어 주세요",
)
MAP_SPACING = Message(
    en="the cells are unevenly spaced; put a space between all of them, or between none",
    ko="칸 사이의 간격이 고르지 않습니다. 모두 띄어 쓰거나 모두 붙여 써 주세요",
)
SPACE_AS_CELL = Message(
    en="the map has spaces but no dry cell; write . for a dry cell",
    ko="공백만 있고 마른 칸이 없습니다. 마른 칸은 . 으로 적어 주세요",
)
MATRIX_VALUE = Message(
    en="{text} in column {column} is neither 0 (dry) nor 1 (flooded)",
    ko="{column}번째 칸의 값이 0(마른 칸)도 1(물웅덩이)도 아닙니다: {text}",
)
MATRIX_PACKED = Message(
    en="{text} in column {column} is neither 0 (dry) nor 1 (flooded); put a space or comma between cells",
    ko="{column}번째 칸의 값이 0(마른 칸)도 1(물웅덩이)도 아닙니다: {text}. 칸 사이는 공백이나 쉼표로 나눕니다",
)
MIXED = Message(
    en="this row mixes separators; put each row on its own line, with one kind between cells",
    ko="한 행에 여러 구분자가 섞여 있습니다. 한 줄에 한 행씩, 구분자는 한 가지만 쓰세요",
)
MATRIX_GAP = Message(
    en="a cell is empty; write 0 (dry) or 1 (flooded)",
    ko="빈 칸이 있습니다. 0(마른 칸) 또는 1(물웅덩이)을 적어 주세요",
)

# A map that is counted as it is read.
STREAMED = Message(
    en="Read as a map, a band at a time: {width:,} wide, {height:,} high",
    ko="지도를 조금씩 나눠 읽었습니다: 가로 {width:,}, 세로 {height:,}",
)
NOT_PLAIN = Message(
    en="{problem}. A map too large to hold must have only whole rows of . and # or *",
    ko="{problem}. 한 번에 담을 수 없을 만큼 큰 지도에는 ., #, *로 된 온전한 행만 있어야 합니다",
)
NO_PLAIN_CELL = Message(
    en="unknown character {text} in column {column}",
    ko="{column}번째 칸에 알 수 없는 문자가 있습니다: {text}",
)
OTHER_LINE_BREAK = Message(
    en="this row ends in another line break than the first",
    ko="이 행의 줄바꿈 문자가 첫 행과 다릅니다",
)
