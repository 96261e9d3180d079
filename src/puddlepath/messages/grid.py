"""What can be wrong with a grid, and how it describes itself."""

from puddlepath.messages.message import Message

WIDTH = Message(en="the width (m)", ko="가로 크기(m)")
HEIGHT = Message(en="the height (n)", ko="세로 크기(n)")
SIDE_LIMIT = Message(
    en="{what} is past the limit of 10^18",
    ko="{what}: 한도인 10^18을 넘습니다",
)
NOT_LIST = Message(
    en="the puddles must be a list of [x, y] pairs, not {value}",
    ko="물웅덩이는 [x, y] 쌍의 목록이어야 합니다 (받은 값: {value})",
)
NOT_PAIR = Message(
    en="puddle {number} must be two whole numbers [x, y], not {value}",
    ko="{number}번째 물웅덩이는 정수 두 개 [x, y]여야 합니다 (받은 값: {value})",
)
OFF_GRID = Message(
    en="puddle ({x}, {y}) is off the grid: x runs from 1 to {width} and y from 1 to {height}",
    ko="물웅덩이 ({x}, {y})의 위치가 격자 밖입니다: x는 1부터 {width}까지, y는 1부터 {height}까지입니다",
)
SWAP = Message(
    en="{problem}. Every puddle would fit with x and y swapped; a puddle is (x, y) = (column, row)",
    ko="{problem}. x와 y를 바꾸면 모두 격자 안에 들어갑니다. 물웅덩이 좌표는 (x, y) = (열, 행)입니다",
)
MASK_SHAPE = Message(
    en="a mask must be one or more rows of one or more true/false values",
    ko="마스크는 참/거짓 값이 하나 이상 든 행들의 2차원 목록이어야 합니다",
)
MASK_VALUE = Message(
    en="row {row} of the mask holds {value}, which is neither true nor false",
    ko="마스크의 {row}번째 행에 참도 거짓도 아닌 값이 있습니다: {value}",
)
MASK_RAGGED = Message(
    en="row {row} of the mask has {found} cells, but the first row has {width}",
    ko="마스크의 {row}번째 행은 {found}칸인데 첫 행은 {width}칸입니다",
)
NOT_GRID = Message(
    en="expected a Grid, not {value}; make one with Grid(width, height, puddles), Grid.from_mask(rows) or parse(text)",
    ko="Grid가 필요합니다 (받은 값: {value}). Grid(width, height, puddles), Grid.from_mask(rows), parse(text) 중 하나로 만드세요",
)
ARRAY_TOO_BIG = Message(
    en="too large: a {width:,}×{height:,} grid does not fit the free memory as an array",
    ko="너무 큽니다: {width:,}×{height:,} 격자를 배열로 만들기에는 메모리가 부족합니다",
)
ARRAY_IS_A_COPY = Message(
    en="a Grid holds no array to share, so copy=False cannot be met",
    ko="Grid 안에는 배열이 없어서 copy=False로는 배열을 얻을 수 없습니다",
)
SUMMARY = Message(
    en="{width:,}×{height:,} grid (puddles: {puddles:,})",
    ko="{width:,}×{height:,} 격자 (물웅덩이 {puddles:,}개)",
)
CORNER = Message(
    en="{summary}. Only the top left {width}×{height} is shown.",
    ko="{summary}. 왼쪽 위 {width}×{height}만 표시합니다.",
)
