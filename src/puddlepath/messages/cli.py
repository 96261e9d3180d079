"""Notes and usage errors of the command line."""

from puddlepath.messages.message import Message

USAGE = Message(
    en="{problem} (see puddlepath {command} --help)",
    ko="{problem} (도움말: puddlepath {command} --help)",
)
UNKNOWN = Message(en="unknown argument: {words}", ko="알 수 없는 인자입니다: {words}")
REQUIRED = Message(en="{name} is missing", ko="{name} 인자가 빠졌습니다")
NO_VALUE = Message(en="{flag} needs a value", ko="{flag} 뒤에 값이 필요합니다")
CLASH = Message(
    en="{flag} cannot be used with {other}",
    ko="{flag} 옵션과 {other} 옵션은 함께 쓸 수 없습니다",
)
NEEDS = Message(
    en="{flag} only works with {other}",
    ko="{flag} 옵션은 {other} 옵션과 함께 써야 합니다",
)
CHOICE = Message(
    en="{flag} must be one of {all}, not {value}",
    ko="{flag}: {all} 중 하나여야 합니다 (받은 값: {value})",
)
NOT_NUMBER = Message(
    en="{flag} must be a whole number, not {value}",
    ko="{flag}: 정수여야 합니다 (받은 값: {value})",
)
NOT_DECIMAL = Message(
    en="{flag} must be a number like 2 or 0.5, not {value}",
    ko="{flag}: 2나 0.5 같은 수여야 합니다 (받은 값: {value})",
)
NO_COMMAND = Message(
    en="{word} is not a command; use one of {commands}",
    ko="없는 명령입니다: {word}. {commands} 중에서 고르세요",
)
ONE_FILE = Message(en="give one grid file at a time", ko="격자 파일은 한 번에 하나만 받습니다")
OUT_OF_MEMORY = Message(
    en="out of memory; use a smaller grid, or free some",
    ko="메모리가 부족합니다. 격자를 줄이거나 메모리를 비워 주세요",
)
SYSTEM = Message(en="the system refused: {cause}", ko="시스템 오류: {cause}")
MODULO = Message(
    en="(modulo {mod}; add --exact for the exact count)",
    ko="(나머지입니다. 나누는 수: {mod}. 정확한 값은 --exact 옵션으로 구하세요)",
)
COMPILING = Message(
    en="First run of this method: compiling it takes a few seconds, once.",
    ko="이 방법은 처음 실행합니다. 이번 한 번만 컴파일에 몇 초 걸립니다.",
)
WORKING = Message(en="working", ko="계산 중")
WROTE = Message(en="wrote {name}", ko="저장했습니다: {name}")
NOT_CELL = Message(
    en="{flag} must be a cell such as 3,2 (column, row), not {value}",
    ko="{flag}: 3,2 같은 칸(열, 행)이어야 합니다 (받은 값: {value})",
)
TAKES_NO_VALUE = Message(en="{flag} takes no value", ko="{flag} 옵션에는 값을 붙이지 않습니다")
DID_YOU_MEAN = Message(
    en="{problem}. Did you mean this?\n  {command}",
    ko="{problem}. 이 명령을 찾으시나요?\n  {command}",
)
NOT_A_COMMAND = Message(en="{word} is not a command", ko="없는 명령입니다: {word}")
TAKEN_AS = Message(en="(taken as: {command})", ko="(다음 명령으로 실행합니다: {command})")
SOLUTION_FOR_GRID = Message(
    en="{name} is a solution, and {command} takes a grid",
    ko="{name} 파일은 풀이인데, {command} 명령은 격자를 받습니다",
)
GRID_FOR_SOLUTION = Message(
    en="check takes a solution, and this is a grid",
    ko="check 명령은 풀이 파일을 받는데, 이것은 격자입니다",
)
GRID_WITH_SOLUTION = Message(
    en="check chooses its own grids, and explain runs a solution on yours",
    ko="check 명령은 격자를 스스로 고르고, 내가 고른 격자에서 실행하는 명령은 explain입니다",
)
NO_SUCH_FILE = Message(en="{name}: no such file", ko="{name}: 파일이 없습니다")
CELL_AFTER_VIA = Message(
    en="{cell} may be a puddle or a cell to pass. Write puddles before --via, and give each cell to pass its own --via",
    ko="{cell} 칸이 물웅덩이인지 지나갈 칸인지 알 수 없습니다. 물웅덩이는 --via 앞에 쓰고, 지나갈 칸마다 --via를 붙이세요",
)
SIDES_HAVE_NO_FLAGS = Message(
    en="the columns and then the rows are given without flags",
    ko="가로와 세로는 옵션 없이 차례로 적습니다",
)
LANG_IS_FOR_PEOPLE = Message(
    en="--lang is the language of the messages, en or ko",
    ko="--lang은 메시지의 언어(en 또는 ko)입니다",
)
FOLDER_NOT_FILE = Message(
    en="-o names a folder here, for an .in and an .out file of each test, and {name} looks like a file",
    ko="여기서 -o는 테스트마다 .in과 .out 파일을 넣을 폴더인데, {name}은 파일 이름처럼 보입니다",
)
