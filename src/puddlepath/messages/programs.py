"""Programs that read standard input."""

from puddlepath.messages.message import Message

NEEDS_PROBLEM = Message(
    en="this is a program that reads standard input; say which problem it solves with --problem: {ids}",
    ko="표준 입력을 읽는 프로그램입니다. 어느 문제의 풀이인지 --problem으로 지정해 주세요: {ids}",
)
SOME_ARE_PROGRAMS = Message(
    en="Programs that read standard input were skipped. To check them, add --problem with one of {ids}.",
    ko="표준 입력을 읽는 프로그램은 건너뛰었습니다. 검사하려면 --problem으로 문제를 지정하세요: {ids}",
)
MAY_BE_A_PROGRAM = Message(
    en="If this is a whole program for another judge, check it with --problem and one of {ids}.",
    ko="다른 채점 사이트에 낼 프로그램이라면 --problem으로 문제를 지정해 검사하세요: {ids}",
)
NOT_A_PROGRAM = Message(
    en="{id} takes a whole program that reads standard input, but this file only defines a function; to check that function, leave out --problem",
    ko="{id} 문제는 표준 입력을 읽는 프로그램을 받는데, 이 파일에는 함수만 있습니다. 함수를 검사하려면 --problem을 빼세요",
)
READS_NOTHING = Message(
    en="It reads no standard input.",
    ko="표준 입력을 읽지 않는 파일입니다.",
)
NO_MAIN = Message(
    en="There is no main to start the program from.",
    ko="프로그램을 시작할 main이 없습니다.",
)
NOT_INSTALLED = Message(
    en="no verdict: the solution needs {name}, which the judge may offer but which is not installed here",
    ko="풀이에 필요한 라이브러리({name})가 채점기에는 있을 수 있지만 이 컴퓨터에는 없어서 판정하지 못했습니다",
)
NO_HEADER = Message(
    en="no verdict: the program needs {name}, which is not installed here; download that library, and set CPLUS_INCLUDE_PATH to its folder",
    ko="프로그램에 필요한 라이브러리({name})가 이 컴퓨터에 없어서 판정하지 못했습니다. 내려받은 뒤 CPLUS_INCLUDE_PATH에 그 폴더를 지정하세요",
)

# --run
RUN_NEEDS_PROBLEM = Message(
    en="--run needs --problem, with one of these: {ids}",
    ko="--run을 쓰려면 문제를 --problem으로 지정해야 합니다: {ids}",
)
RUN_OR_FILES = Message(
    en="--run takes its whole command in one pair of quotes, and no file or --as beside it",
    ko="--run에는 명령 전체를 따옴표로 묶어 적습니다. 파일이나 --as와 함께 쓸 수 없습니다",
)
EMPTY_COMMAND = Message(
    en="--run needs a command, such as --run ./a.out",
    ko="--run 뒤에 명령을 적어 주세요 (예: --run ./a.out)",
)
OPEN_QUOTE = Message(
    en="the command {command} has a quote that is never closed, or ends in a backslash",
    ko="명령에 닫지 않은 따옴표가 있거나 끝에 역슬래시가 있습니다: {command}",
)
NO_SHELL = Message(
    en="--run uses no shell, so it cannot do {operator}; build first, and give only the command that starts the program",
    ko="--run은 셸을 거치지 않으므로 {operator} 기호를 쓸 수 없습니다. 먼저 빌드한 뒤, 프로그램을 실행하는 명령만 적으세요",
)
NO_COMMAND = Message(
    en="there is no command {name}, here or on the PATH",
    ko="그런 명령은 현재 폴더에도 PATH에도 없습니다: {name}",
)
NOT_EXECUTABLE = Message(
    en="{name} cannot be started by that name alone; put its interpreter first (ruby grid.rb), or ./ before a compiled program",
    ko="이 이름만으로는 실행할 수 없습니다: {name}. 인터프리터를 앞에 적거나(ruby grid.rb), 컴파일한 프로그램이라면 앞에 ./를 붙이세요",
)
HOW_TO_RUN = Message(
    en="{why}.\nTo check it, add a main that reads standard input, calls your function and prints the answer. The input is {input}, such as:\n{sample}\nThen type, with your file's name for FILE:\n{commands}\nFor another judge's problem, change --problem",
    ko="{why}.\n검사하려면 표준 입력을 읽어 내 함수를 부르고 답을 출력하는 main을 추가하세요. 입력은 {input}입니다. 예:\n{sample}\n그런 다음 FILE 자리에 내 파일 이름을 넣어 다음을 실행하세요:\n{commands}\n다른 채점기의 문제라면 --problem을 바꾸세요",
)
PLAIN_INPUTS = {
    "programmers-42898": Message(
        en='"m n k", and then "x y" for each of k puddles',
        ko="첫 줄에 m n k, 이어서 물웅덩이 k개의 x y",
    ),
    "leetcode-62": Message(en='"m n"', ko="m n 한 줄"),
    "leetcode-63": Message(
        en='"rows columns", and then each row of 0 and 1',
        ko="첫 줄에 행 수와 열 수, 이어서 0과 1로 된 각 행",
    ),
}
