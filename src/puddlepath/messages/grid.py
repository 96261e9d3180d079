"""What can be wrong with a grid."""

MESSAGES = {
    "width": ("the width (m)", "가로 크기(m)"),
    "height": ("the height (n)", "세로 크기(n)"),
    "not-whole": ("{what} must be a whole number, not {value}", "{what}: 정수여야 합니다 (받은 값: {value})"),
    "below": ("{what} must be at least {least}, not {value}", "{what}: {least} 이상이어야 합니다 (받은 값: {value})"),
    "side-limit": ("{what} is past the limit of 10^18", "{what}: 한도인 10^18을 넘습니다"),
    "not-list": ("the puddles must be a list of [x, y] pairs, not {value}", "물웅덩이는 [x, y] 쌍의 목록이어야 합니다 (받은 값: {value})"),
    "not-pair": ("puddle {number} must be two whole numbers [x, y], not {value}", "{number}번째 물웅덩이는 정수 두 개 [x, y]여야 합니다 (받은 값: {value})"),
    "off-grid": ("puddle ({x}, {y}) is off the grid: x runs from 1 to {width} and y from 1 to {height}", "물웅덩이 ({x}, {y})의 위치가 격자 밖입니다: x는 1부터 {width}까지, y는 1부터 {height}까지입니다"),
    "swap": ("{problem}. Every puddle would fit with x and y swapped; a puddle is (x, y) = (column, row)", "{problem}. x와 y를 바꾸면 모두 격자 안에 들어갑니다. 물웅덩이 좌표는 (x, y) = (열, 행)입니다"),
    "mask-shape": ("a mask must be one or more rows of one or more true/false values", "마스크는 참/거짓 값이 하나 이상 든 행들의 2차원 목록이어야 합니다"),
    "mask-value": ("row {row} of the mask holds {value}, which is neither true nor false", "마스크의 {row}번째 행에 참도 거짓도 아닌 값이 있습니다: {value}"),
    "mask-ragged": ("row {row} of the mask has {found} cells, but the first row has {width}", "마스크의 {row}번째 행은 {found}칸인데 첫 행은 {width}칸입니다"),
    "not-grid": ("expected a Grid, not {value}", "Grid가 필요합니다 (받은 값: {value})"),
    "choice": ("{what} must be one of {choices}, not {value}", "{what}: {choices} 중 하나여야 합니다 (받은 값: {value})"),
}  # fmt: skip
