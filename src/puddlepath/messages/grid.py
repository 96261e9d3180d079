"""What can be wrong with a grid."""

from puddlepath.messages.message import Message

WIDTH = Message(en="the width (m)", ko="가로 크기(m)")
HEIGHT = Message(en="the height (n)", ko="세로 크기(n)")
NOT_WHOLE = Message(
    en="{what} must be a whole number, not {value}",
    ko="{what}: 정수여야 합니다 (받은 값: {value})",
)
BELOW = Message(
    en="{what} must be at least {least}, not {value}",
    ko="{what}: {least} 이상이어야 합니다 (받은 값: {value})",
)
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
NOT_GRID = Message(en="expected a Grid, not {value}", ko="Grid가 필요합니다 (받은 값: {value})")
CHOICE = Message(
    en="{what} must be one of {choices}, not {value}",
    ko="{what}: {choices} 중 하나여야 합니다 (받은 값: {value})",
)
