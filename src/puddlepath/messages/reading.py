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
NOT_TITLE = Message(
    en="{text} may be part of the grid, so it is not skipped as a title; if it is only a title, put # and a space before it. Otherwise write the whole grid like 4, 3, [[2, 2]]",
    ko="격자의 일부일 수 있어 제목으로 건너뛰지 않았습니다: {text}. 제목일 뿐이라면 맨 앞에 #과 공백을 넣고, 아니라면 격자 전체를 4, 3, [[2, 2]]처럼 적어 주세요",
)
SIZE_OR_PUDDLE = Message(
    en="below {text}, the first two numbers could be the size or a puddle; write the whole grid like 4, 3, [[2, 2]]",
    ko="이 제목 아래의 첫 두 수가 크기인지 물웅덩이인지 알 수 없습니다: {text}. 격자 전체를 4, 3, [[2, 2]]처럼 적어 주세요",
)
LEGEND = Message(
    en="{text} may give 0 and 1 other meanings, but here 0 is always dry and 1 a puddle; swap them in the cells if need be, and remove the line",
    ko="0과 1의 뜻을 다르게 정한 줄일 수 있습니다: {text}. 여기서는 항상 0이 마른 칸, 1이 물웅덩이입니다. 필요하면 칸의 0과 1을 서로 바꾸고 이 줄을 지우세요",
)
COLUMNS_FIRST = Message(
    en="{text} puts the rows first, but this format has the columns first: m, n, and each puddle as x, y; swap the numbers if need be, and remove the line",
    ko="행을 먼저 적은 제목입니다: {text}. 이 형식은 가로가 먼저입니다 (m, n, 물웅덩이는 x, y). 필요하면 숫자의 순서를 바꾸고 이 줄을 지우세요",
)
ROWS_FIRST = Message(
    en="{text} puts the columns first, but this format has the rows first: 'H W K', and each puddle as 'row column'; swap the numbers if need be, and remove the line",
    ko="열을 먼저 적은 제목입니다: {text}. 이 형식은 행이 먼저입니다 ('H W K', 물웅덩이는 '행 열'). 필요하면 숫자의 순서를 바꾸고 이 줄을 지우세요",
)
READ_AS = Message(
    en="Read as {format}: {width:,} wide, {height:,} high, {puddles}",
    ko="{format} 형식으로 읽었습니다: 가로 {width:,}, 세로 {height:,}, {puddles}",
)
AS_PROGRAMMERS = Message(en="programmers (m, n, puddles)", ko="programmers(m, n, puddles)")
AS_MAP = Message(en="map (. is dry)", ko="map(.이 마른 칸)")
AS_MATRIX = Message(en="matrix (1 is a puddle)", ko="matrix(1이 물웅덩이)")
AS_SHEET = Message(en="matrix (blank is dry)", ko="matrix(빈 칸이 마른 칸)")
AS_HEADED = Message(en="matrix (with headings)", ko="matrix(머리글이 있는 표)")
AS_CELLS = Message(en="cells (row, then column)", ko="cells(행, 열 순서)")
NO_PUDDLE = Message(en="no puddles", ko="물웅덩이 없음")
ONE_PUDDLE = Message(en="1 puddle at (x, y) = {cells}", ko="물웅덩이 1개 (x, y) = {cells}")
PUDDLES = Message(
    en="{number:,} puddles at (x, y) = {cells}",
    ko="물웅덩이 {number:,}개 (x, y) = {cells}",
)
SQUARE = Message(
    en="read line {line} as a square's side ({side}) and its count of puddles ({puddles}). If m = {side} and n = {puddles} were meant, write {side}, {puddles}, [[x, y], ...]",
    ko="{line}번째 줄을 정사각형의 한 변({side})과 물웅덩이 수({puddles})로 읽었습니다. m = {side}, n = {puddles}의 뜻이었다면 {side}, {puddles}, [[x, y], ...]처럼 적어 주세요",
)
SHEET = Message(
    en="read the blank cells as dry, in a grid of {width}×{height}. If yours is larger, write 0 or 1 in every cell: a spreadsheet may leave out blank rows and columns",
    ko="빈 칸을 마른 칸으로 보고 {width}×{height} 격자로 읽었습니다. 원래 격자가 더 크다면 모든 칸에 0 또는 1을 적어 주세요. 스프레드시트는 빈 행과 열을 빼고 저장하기도 합니다",
)
SHEET_CORNER = Message(
    en="a corner is marked and other cells are blank, so the grid's size is unclear; write 0 (dry) or 1 (flooded) in every cell",
    ko="모서리 칸에 표시가 있고 다른 칸은 비어 있어 격자의 크기를 알 수 없습니다. 모든 칸에 0(마른 칸) 또는 1(물웅덩이)을 적어 주세요",
)
SHEET_TITLE = Message(
    en="{text} could be a title or a row of blank cells; remove the words or the line",
    ko="제목인지 빈 칸으로 된 행인지 알 수 없습니다: {text}. 글자나 그 줄을 지워 주세요",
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
HEADED_VALUE = Message(
    en="{text} in column {column} is neither dry (0 or .) nor a puddle (1, x, # or *)",
    ko="{column}번째 칸의 값이 마른 칸(0, .)도 물웅덩이(1, x, #, *)도 아닙니다: {text}",
)
GAP = Message(
    en="passed over line {line}, which holds no cells, and read one grid of {width}×{height}",
    ko="칸이 없는 {line}번째 줄을 건너뛰고 {width}×{height} 격자 하나로 읽었습니다",
)
DANGLING = Message(
    en="ignored the empty cell at the end of each row, and read {width} columns",
    ko="행 끝의 빈 칸을 무시하고 {width}개의 열로 읽었습니다",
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
    en="unknown character {text} in column {column}; a map has . for dry and #, * or x for a puddle",
    ko="{column}번째 칸에 알 수 없는 문자가 있습니다: {text}. 마른 칸은 . 으로, 물웅덩이는 #, *, x로 적습니다",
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
