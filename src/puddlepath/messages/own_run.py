"""A solution's own run, on a grid that the user chose."""

from puddlepath.messages.message import Message

TITLE = Message(
    en="{file} on the {width}×{height} grid", ko="{width}×{height} 격자에서 실행한 {file}"
)
ARRAY = Message(
    en="Each cell shows what the code wrote or read there, in the variable {name}.",
    ko="각 칸은 코드가 {name} 변수의 그 자리에 쓰거나 거기서 읽은 값입니다.",
)
FUNCTION = Message(
    en="Each cell shows what {name} returned for it.",
    ko="각 칸은 {name} 함수가 그 칸에 대해 돌려준 값입니다.",
)
TO_SCHOOL = Message(
    en="It counts the routes from each cell to school.",
    ko="각 칸에서 학교까지 가는 경로 수를 셉니다.",
)
RIGHT = Message(en="It answered {got}, which is right.", ko="결과는 {got}이고, 정답입니다.")
WRONG = Message(
    en="It answered {got}. The right answer is {expected}.",
    ko="결과는 {got}입니다. 정답은 {expected}입니다.",
)
CRASHED = Message(
    en="It crashed: {error}. The right answer is {expected}.",
    ko="실행 중 오류가 났습니다: {error}. 정답은 {expected}입니다.",
)
UNFINISHED = Message(
    en="It ran out of time or memory. The right answer is {expected}.",
    ko="시간이나 메모리가 부족해 끝나지 않았습니다. 정답은 {expected}입니다.",
)
NOT_RECORDED = Message(
    en="There is no table to show: a copy that logs each step could not be run, or ended otherwise.",
    ko="보여 줄 표가 없습니다. 단계마다 기록하는 복사본을 실행하지 못했거나 결과가 달랐습니다.",
)
NOT_FINISHED = Message(
    en="There is no table to show, since the run did not finish. Check the solution to learn why.",
    ko="실행이 끝나지 않아 보여 줄 표가 없습니다. 풀이를 검사하면 이유를 알 수 있습니다.",
)
TOO_MANY_STEPS = Message(
    en="There is no table to show: the run has more steps than can be kept. Try a smaller grid.",
    ko="보여 줄 표가 없습니다. 기록할 수 있는 것보다 단계가 많습니다. 더 작은 격자로 해 보세요.",
)
NO_TABLE = Message(
    en="There is no table to show: no array, dictionary or function was seen to hold a count for each cell.",
    ko="보여 줄 표가 없습니다. 칸마다 경로 수를 담는 배열, 딕셔너리, 함수를 찾지 못했습니다.",
)
NO_CELL = Message(
    en="There is no table to show: the run ended before any cell of it was used.",
    ko="보여 줄 표가 없습니다. 표의 칸을 쓰기 전에 실행이 끝났습니다.",
)
NOT_LEGAL = Message(
    en="The judge's statement allows no such grid, so a solution need not get it right.",
    ko="문제 조건에 없는 격자이므로, 풀이가 맞히지 못해도 됩니다.",
)
ONLY_SQUARE = Message(en="{id} has only square grids.", ko="{id} 문제의 격자는 정사각형뿐입니다.")
TOO_LARGE = Message(
    en="a solution is shown on grids of up to {limit}×{limit}",
    ko="풀이는 {limit}×{limit} 격자까지만 보여 줄 수 있습니다",
)
DOES_NOT_BUILD = Message(
    en="{file} cannot be run. For the cause: puddlepath check {file}",
    ko="{file} 파일을 실행할 수 없습니다. 원인을 보려면: puddlepath check {file}",
)
WRONG_CELL = Message(en="wrong count", ko="틀린 값")
