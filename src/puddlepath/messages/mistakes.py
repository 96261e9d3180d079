"""Each mistake's title, why it fails, and a hint that stops short of the solution."""

from puddlepath.messages.message import Message

SWAPPED_XY = Message(en="x and y are swapped", ko="x와 y를 바꿔 읽음")
SWAPPED_XY_WHY = Message(
    en="A puddle is [x, y]: its column first, then its row. Your answers are those of a puddle read as [row, column]. The judge's sample, [2, 2], cannot show this.",
    ko="물웅덩이는 [x, y], 곧 [열, 행] 순서입니다. 내 결과는 [행, 열]로 읽었을 때와 같습니다. 예제의 [2, 2]로는 드러나지 않는 실수입니다.",
)
SWAPPED_XY_HINT = Message(
    en="Look at the line that marks a puddle. Which index of your table runs up to m, and which number of the puddle does?",
    ko="물웅덩이를 표시하는 줄을 보세요. 표에서 m까지 가는 인덱스는 어느 쪽이고, 물웅덩이의 두 수 중 m까지 가는 것은 어느 쪽인가요?",
)
PUDDLE_OFF_BY_ONE = Message(en="puddles are one cell off", ko="물웅덩이 위치가 한 칸 어긋남")
PUDDLE_OFF_BY_ONE_WHY = Message(
    en="Puddles count from 1, like home at (1, 1). Your answers are those of puddles moved by one cell.",
    ko="물웅덩이 좌표는 집 (1, 1)처럼 1부터 셉니다. 내 결과는 물웅덩이를 한 칸 옮겼을 때와 같습니다.",
)
PUDDLE_OFF_BY_ONE_HINT = Message(
    en="Is home at index 0 or 1 in your table? Mark the puddles by the same rule.",
    ko="내 표에서 집의 인덱스는 0인가요, 1인가요? 물웅덩이도 같은 기준으로 표시하세요.",
)
BORDER_PAST_PUDDLE = Message(
    en="the border stays 1 past a puddle",
    ko="가장자리가 물웅덩이 뒤에서도 1",
)
BORDER_PAST_PUDDLE_WHY = Message(
    en="There is only one way along the first row or column (the last, if you fill backwards). A puddle there cuts off every cell behind it, but your table still gives them 1.",
    ko="첫 행과 첫 열(거꾸로 채운다면 마지막 행과 열)에는 길이 하나뿐입니다. 거기에 물웅덩이가 있으면 그 뒤 칸은 모두 갈 수 없는데, 내 표에는 1이 남아 있습니다.",
)
BORDER_PAST_PUDDLE_HINT = Message(
    en="Where the border is set to 1, what should happen once you meet a puddle?",
    ko="가장자리를 1로 채우다가 물웅덩이를 만나면 그 뒤는 어떻게 되어야 할까요?",
)
MARKER_LEAK = Message(en="a marker is used as a count", ko="표시용 값이 경로 수에 섞임")
MARKER_LEAK_WHY = Message(
    en="The value that marks a puddle or an empty cell (such as -1, 2, 1e9 or 'x') is added in or returned as if it were a number of routes.",
    ko="물웅덩이나 빈 칸을 표시하는 값(-1, 2, 1e9, 'x' 등)이 경로 수처럼 더해지거나 그대로 반환됩니다.",
)
MARKER_LEAK_HINT = Message(
    en="How many routes come out of a puddle, or reach a cell that is cut off? Check each place that reads a neighbour, and the return.",
    ko="물웅덩이에서 나오는 경로와 막힌 칸에 닿는 경로는 몇 개일까요? 이웃 칸을 읽는 곳과 return을 모두 확인하세요.",
)
NO_MODULUS = Message(en="the remainder is not taken", ko="나머지를 구하지 않음")
NO_MODULUS_WHY = Message(
    en="The answer is the count's remainder modulo 1,000,000,007. Yours is larger than that: the remainder is never taken, or not on the last sum.",
    ko="답은 경로 수를 1,000,000,007로 나눈 나머지인데 내 결과는 그보다 큽니다. 나머지를 구하지 않았거나 마지막 덧셈에서 빠뜨렸습니다.",
)
NO_MODULUS_HINT = Message(
    en="Two numbers below the modulus can add up to more than it. Does your % cover the whole sum?",
    ko="나누는 수보다 작은 두 수도 더하면 그보다 커질 수 있습니다. %가 합 전체에 적용되나요?",
)
WRONG_MODULUS = Message(en="the modulus is mistyped", ko="나누는 수를 잘못 적음")
WRONG_MODULUS_WHY = Message(
    en="The problem asks for the remainder modulo 1,000,000,007.",
    ko="문제는 1,000,000,007로 나눈 나머지를 요구합니다.",
)
WRONG_MODULUS_HINT = Message(
    en="Print your modulus: it has eight zeros between the 1 and the 7. 10e9 is ten billion, and ^ is not a power.",
    ko="나누는 수를 출력해 보세요. 1과 7 사이에 0이 여덟 개입니다. 10e9는 100억이고 ^는 거듭제곱이 아닙니다.",
)
OVERFLOW = Message(en="the count overflows", ko="정수 오버플로")
OVERFLOW_WHY = Message(
    en="Counts reach 59 digits. Your table outgrows its integer type before the remainder is taken.",
    ko="경로 수는 59자리까지 커집니다. 나머지를 구하기 전에 표의 값이 정수형의 범위를 넘습니다.",
)
OVERFLOW_HINT = Message(
    en="A wider type only fails later. The remainder of a sum is the same if you take remainders on the way.",
    ko="더 큰 자료형도 결국 넘칩니다. 중간에 나머지를 구해도 합의 나머지는 같습니다.",
)
FLOAT_PRECISION = Message(en="floating point loses digits", ko="실수 연산의 정밀도 손실")
FLOAT_PRECISION_WHY = Message(
    en="The count is held in floating point, which is exact only up to about 16 digits. Every JavaScript number is one, and so is the result of / in Python.",
    ko="경로 수가 약 16자리까지만 정확한 부동소수점에 담겨 있습니다. JavaScript의 모든 숫자와 Python의 / 결과가 여기에 해당합니다.",
)
FLOAT_PRECISION_HINT = Message(
    en="Keep every number small and whole. When is the earliest that you could take the remainder?",
    ko="모든 수를 작은 정수로 유지하세요. 나머지를 가장 일찍 구할 수 있는 곳은 어디일까요?",
)
NO_MEMO = Message(en="it walks every route", ko="모든 경로를 하나씩 탐색함")
NO_MEMO_WHY = Message(
    en="A 100×100 grid has about 10^58 routes but only 10,000 cells. Your solution comes back to a cell once for each route through it.",
    ko="100×100 격자의 칸은 10,000개뿐이지만 경로는 약 10^58개입니다. 내 풀이는 같은 칸을 그 칸을 지나는 경로 수만큼 다시 방문합니다.",
)
NO_MEMO_HINT = Message(
    en="A cell's count never changes, so work it out once. See:\n  puddlepath explain 4 3 2,2 --method memo",
    ko="한 칸의 경로 수는 변하지 않으니 한 번만 계산하세요. 참고:\n  puddlepath explain 4 3 2,2 --method memo",
)
ZERO_MEMO = Message(
    en='the memo takes 0 for "not computed"',
    ko="메모의 0을 '아직 계산 안 함'으로 봄",
)
ZERO_MEMO_WHY = Message(
    en="It is quick on an open grid, but behind a wall every cell's true count is 0. Your memo forgets those cells, and walks every route through them.",
    ko="트인 격자에서는 빠르지만, 길이 막히면 모든 칸의 실제 경로 수가 0입니다. 메모가 그 칸들을 기억하지 못해 모든 경로를 다시 탐색합니다.",
)
ZERO_MEMO_HINT = Message(
    en='Mark "not computed" with something that no count can be.',
    ko="'아직 계산 안 함'은 경로 수가 될 수 없는 값으로 표시하세요.",
)
ALIASED_ROWS = Message(en="every row is the same list", ko="모든 행이 같은 배열을 가리킴")
ALIASED_ROWS_WHY = Message(
    en="[[0] * m] * n and Array(n).fill(row) repeat one row instead of copying it, so a write to one row changes them all.",
    ko="[[0] * m] * n이나 Array(n).fill(row)는 행을 복사하지 않고 같은 행을 반복합니다. 한 행에 쓰면 모든 행이 바뀝니다.",
)
ALIASED_ROWS_HINT = Message(
    en="Set one cell and print the table. Then make each row on its own.",
    ko="한 칸만 바꾸고 표를 출력해 보세요. 그런 다음 행을 하나씩 따로 만드세요.",
)
ROUTE_LENGTH = Message(en="it returns a route's length", ko="경로의 길이를 반환함")
ROUTE_LENGTH_WHY = Message(
    en="The problem asks how many shortest routes there are, not how long one is. Every right/down route has the same length.",
    ko="문제는 최단 경로의 길이가 아니라 개수를 묻습니다. 오른쪽과 아래로만 가는 경로는 길이가 모두 같습니다.",
)
ROUTE_LENGTH_HINT = Message(
    en="If 2 routes reach the cell above and 3 reach the cell on the left, how many reach this one?",
    ko="위 칸까지 2가지, 왼쪽 칸까지 3가지 길이 있다면 이 칸까지는 몇 가지일까요?",
)
FOUR_DIRECTIONS = Message(en="routes go up or left", ko="위나 왼쪽으로도 움직임")
FOUR_DIRECTIONS_WHY = Message(
    en="A route moves only right and down. Your solution counts detours around the puddles where there is no route.",
    ko="경로는 오른쪽과 아래로만 움직입니다. 내 풀이는 길이 없을 때 물웅덩이를 돌아가는 우회로를 셉니다.",
)
FOUR_DIRECTIONS_HINT = Message(
    en="Look at your list of moves.",
    ko="이동 방향의 목록을 확인하세요.",
)
OUT_OF_BOUNDS = Message(en="an index is past the table's edge", ko="인덱스가 표의 범위를 벗어남")
OUT_OF_BOUNDS_WHY = Message(
    en="The solution reads or writes a cell that its table does not have. A table of size 100 ends at index 99.",
    ko="표에 없는 칸을 읽거나 씁니다. 크기가 100인 표의 마지막 인덱스는 99입니다.",
)
OUT_OF_BOUNDS_HINT = Message(
    en="Compare the table's size with the smallest and largest index that you use, in debug prints too. m and n can each be 1, or 100.",
    ko="표의 크기를 실제로 쓰는 가장 작은 인덱스, 가장 큰 인덱스와 비교하세요. 디버그 출력도 포함됩니다. m과 n은 1일 수도, 100일 수도 있습니다.",
)
CONSTANT = Message(en="the answer never changes", ko="항상 같은 값을 반환함")
CONSTANT_WHY = Message(
    en="The function gives the same result for every grid, as the untouched template does.",
    ko="손대지 않은 기본 코드처럼 어떤 격자에서도 같은 값을 반환합니다.",
)
CONSTANT_HINT = Message(
    en="Does the return line use what you computed? For a start, see:\n  puddlepath explain 4 3 2,2",
    ko="return이 계산한 값을 돌려주나요? 처음이라면 참고하세요:\n  puddlepath explain 4 3 2,2",
)
