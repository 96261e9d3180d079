"""The words of a check's report. The mistakes themselves are in `mistakes.py`."""

from puddlepath.messages.message import Message

# Why a check cannot start
NOT_FILE = Message(
    en="expected a file name, not {value}",
    ko="파일 이름이 필요합니다 (받은 값: {value})",
)
BAD_LIMIT = Message(
    en="the time limit must be a number of seconds above 0, not {value}",
    ko="시간 제한은 0보다 큰 초 단위 숫자여야 합니다 (받은 값: {value})",
)
LANGUAGE = Message(
    en="only {suffixes} files can be checked; for other languages, use puddlepath cases",
    ko="{suffixes} 파일만 검사할 수 있습니다. 다른 언어는 puddlepath cases를 쓰세요",
)
NO_FILES = Message(
    en="{name}: this folder holds no {suffixes} file",
    ko="{name}: 이 폴더에는 {suffixes} 파일이 없습니다",
)
INSTALL_JAVA = Message(
    en="checking Java needs javac and java on the PATH; install a JDK (apt install default-jdk, brew install openjdk, or winget install Microsoft.OpenJDK.21)",
    ko="Java 풀이를 검사하려면 PATH에 javac와 java가 있어야 합니다. JDK를 설치하세요 (apt install default-jdk, brew install openjdk, winget install Microsoft.OpenJDK.21)",
)
INSTALL_CPP = Message(
    en="checking C++ needs g++ or clang++ on the PATH; install one (apt install g++, xcode-select --install, or MSYS2 on Windows)",
    ko="C++ 풀이를 검사하려면 PATH에 g++ 또는 clang++가 있어야 합니다. 설치해 주세요 (apt install g++, xcode-select --install, Windows는 MSYS2)",
)
INSTALL_JAVASCRIPT = Message(
    en="checking JavaScript needs node on the PATH; install Node.js (apt install nodejs, brew install node, or winget install OpenJS.NodeJS)",
    ko="JavaScript 풀이를 검사하려면 PATH에 node가 있어야 합니다. Node.js를 설치하세요 (apt install nodejs, brew install node, winget install OpenJS.NodeJS)",
)
BROKEN = Message(
    en="{tool} does not work here; install it again ({cause})",
    ko="{tool} 실행에 실패했습니다. 다시 설치해 주세요 ({cause})",
)

# Verdicts
PASS = Message(en="passed", ko="통과")
WRONG = Message(en="wrong answer", ko="오답")
SLOW = Message(en="too slow", ko="시간 초과")
MEMORY = Message(en="out of memory", ko="메모리 초과")
CRASH = Message(en="crashed", ko="런타임 에러")
UNSTABLE = Message(en="unstable", ko="결과 불안정")
BUILD_ERROR = Message(en="does not build", ko="컴파일 에러")
NOT_RUN = Message(en="not run", ko="실행 못 함")
PASSED = Message(
    en="Right on all {cases:,} inputs: small grids, big numbers, and 100×100 in time.",
    ko="입력 {cases:,}개를 모두 맞혔습니다: 작은 격자, 큰 수, 100×100 효율성.",
)
SMALLEST = Message(en="Smallest failing input", ko="가장 작은 반례")
SMALLEST_FOUND = Message(en="Smallest failing input found", ko="찾아낸 가장 작은 반례")
TOO_MUCH = Message(en="A legal input that it cannot finish", ko="끝내지 못하는 입력")
SIZE = Message(en="m = {m} (columns), n = {n} (rows)", ko="m = {m} (가로), n = {n} (세로)")
EXPECTED = Message(en="Right answer: {value}", ko="정답:    {value}")
GOT = Message(en="Your answer:  {value}", ko="내 결과: {value}")
NO_ANSWER = Message(en="(none)", ko="(없음)")
PASTE = Message(
    en="To add it as a test on the judge (m, n, puddles, then the return value):",
    ko="채점기의 '테스트 케이스 추가하기'에 넣을 값 (m, n, puddles, 그리고 return):",
)
MISTAKE = Message(en="Mistake: {title} ({id})", ko="실수: {title} ({id})")
HINT = Message(en="Hint: {hint}", ko="힌트: {hint}")
UNNAMED = Message(
    en="The mistake could not be named. Print your table for this input, and compare it with:",
    ko="어떤 실수인지는 찾지 못했습니다. 이 입력에서 내 표를 출력해 다음 명령의 표와 비교해 보세요:",
)
BIG_NUMBERS = Message(
    en="This is a wrong answer on a big number, not a matter of speed, though the judge may list it under efficiency.",
    ko="속도가 아니라 큰 수에서 답이 틀리는 문제입니다. 채점기에서는 효율성 테스트 실패로 보일 수 있습니다.",
)
FILE = Message(en="file", ko="파일")
VERDICT = Message(en="verdict", ko="결과")
CAUSE = Message(en="mistake", ko="실수")
INPUT = Message(en="failing input", ko="반례")
TALLY = Message(en="{passed} of {files} passed.", ko="{files}개 중 {passed}개 통과.")
NO_NAME = Message(en="{verdict}, mistake not named", ko="{verdict} (원인을 찾지 못함)")
STARRED = Message(
    en="* A top-level statement had to be set aside; the file would not run on the judge as it is.",
    ko="* 최상위 문장을 빼고 실행했습니다. 이대로는 채점기에서 실행되지 않습니다.",
)
ONE_BY_ONE = Message(
    en="Check one file alone for its full report.",
    ko="파일 하나만 검사하면 자세한 결과가 나옵니다.",
)
CATCHES = Message(en="catches", ko="잡아내는 실수")

# What happened
CRASH_AT = Message(en="{words}", ko="{words}")
COMPILER = Message(en="{words}", ko="{words}")
NO_FUNCTION = Message(
    en="There is no function solution(m, n, puddles) to call. Give it that name and those three parameters, as in the judge's template.",
    ko="호출할 solution(m, n, puddles) 함수가 없습니다. 채점기의 기본 코드와 같은 이름과 매개변수 세 개를 쓰세요.",
)
NOT_WHOLE = Message(
    en="The function must return a whole number, and this is not one.",
    ko="함수는 정수를 return해야 하는데 결과가 정수가 아닙니다.",
)
RAN_SLOW = Message(
    en="It was stopped after {limit} s of CPU time.",
    ko="CPU 시간 {limit}초가 지나 멈췄습니다.",
)
RAN_STUCK = Message(
    en="It stopped working but never returned. Look for a sleep, or a wait for input.",
    ko="계산은 하지 않으면서 끝나지도 않습니다. sleep이나 입력을 기다리는 곳이 있는지 보세요.",
)
RAN_MEMORY = Message(
    en="It ran out of memory. Look for a list or queue that only grows.",
    ko="메모리가 바닥났습니다. 계속 커지기만 하는 리스트나 큐가 있는지 보세요.",
)
DISAGREE = Message(
    en="Two runs on this input gave {one} and {two}. Look for a value used before it is set, a random number, or state kept outside the file.",
    ko="같은 입력을 두 번 실행했는데 결과가 다릅니다: {one}, {two}. 초기화하지 않은 값, 난수, 파일 밖에 남는 상태가 있는지 보세요.",
)
DOUBLES = Message(
    en="Its time about doubles with each row or column; {m}×{n} is already too much.",
    ko="행이나 열이 하나 늘 때마다 시간이 약 두 배가 됩니다. {m}×{n}에서 이미 한도를 넘습니다.",
)
MODULUS = Message(
    en="Your answers are remainders modulo {modulus:,}.",
    ko="내 결과는 모두 다음 수로 나눈 나머지입니다: {modulus:,}",
)
SEVEN_OUTSIDE = Message(
    en="Your answers add 7 after the remainder: a % 1e9 + 7 means (a % 1e9) + 7.",
    ko="나머지를 구한 뒤에 7을 더하고 있습니다. a % 1e9 + 7은 (a % 1e9) + 7로 계산됩니다.",
)
BITS = Message(
    en="Your answer is what is left after wrapping around in {bits} bits.",
    ko="내 결과는 {bits}비트 정수가 넘치고 남은 값입니다.",
)
CLUE_DRY = Message(
    en="It is right on every grid without puddles that was tried.",
    ko="검사한 격자 중 물웅덩이가 없는 것은 모두 맞혔습니다.",
)
CLUE_SINGLE = Message(
    en="It is right on every grid with at most one puddle that was tried.",
    ko="검사한 격자 중 물웅덩이가 하나 이하인 것은 모두 맞혔습니다.",
)
CLUE_SQUARE = Message(
    en="It is right on every square grid that was tried, so check which of m and n each size and loop uses.",
    ko="검사한 격자 중 정사각형은 모두 맞혔습니다. 배열 크기와 반복문에서 m과 n을 바꿔 쓰지 않았는지 보세요.",
)
CLUE_THICK = Message(
    en="Of the grids tried, it only fails those of a single row or column.",
    ko="검사한 격자 중 한 줄짜리에서만 틀립니다.",
)
CLUE_NAN = Message(
    en="NaN comes from adding a cell that was never filled, or that is past the table's edge.",
    ko="NaN은 채우지 않은 칸이나 표 밖의 칸을 더할 때 나옵니다.",
)
CLUE_ENDLESS = Message(
    en="On a grid this small, that means a loop or a recursion that never ends. Check that it stops at the goal and outside the grid.",
    ko="이렇게 작은 격자에서 끝나지 않는다면 무한 반복이나 무한 재귀입니다. 목적지와 격자 밖에서 멈추는지 확인하세요.",
)
CLUE_GARBAGE = Message(
    en="No grid this small has so many routes. Look for an array or variable used before it is set; your own build may show another number.",
    ko="이렇게 작은 격자에서 나올 수 없는 수입니다. 초기화하지 않은 배열이나 변수가 있는지 보세요. 직접 실행하면 다른 수가 나올 수도 있습니다.",
)
CLUE_EMPTY = Message(
    en="It fails on every grid without puddles. Then the list is empty, and has no puddles[0].",
    ko="물웅덩이가 없는 격자에서는 모두 실패합니다. 그때는 목록이 비어 있어 puddles[0]이 없습니다.",
)

# Hints on errors
HINT_COMMAS = Message(
    en="Write a number without commas: 1000000007.",
    ko="숫자는 쉼표 없이 적습니다: 1000000007.",
)
HINT_ADD = Message(en="Add this line at the top: {line}", ko="맨 위에 이 줄을 추가하세요: {line}")
HINT_IMPORT = Message(
    en="Add this line at the top: import java.util.{name};",
    ko="맨 위에 이 줄을 추가하세요: import java.util.{name};",
)
HINT_JUNIT = Message(
    en="The judge has no JUnit. Remove those imports and the @Test methods.",
    ko="채점기에는 JUnit이 없습니다. 해당 import와 @Test 메서드를 지우세요.",
)
HINT_PACKAGE = Message(
    en="{name} is not part of the language. A solution must be one file that uses only the standard library.",
    ko="표준 라이브러리에 없습니다: {name}. 풀이는 표준 라이브러리만 쓰는 파일 하나여야 합니다.",
)
HINT_LOSSY = Message(
    en="A long or double needs a cast to become an int. Note that 1e9 + 7 is a double.",
    ko="long이나 double을 int에 넣으려면 형 변환이 필요합니다. 1e9 + 7은 double입니다.",
)
HINT_RETURN = Message(
    en="Every way through the function must end in a return.",
    ko="함수의 모든 경로가 return으로 끝나야 합니다.",
)
HINT_SEMICOLON = Message(
    en="A semicolon is missing on that line or the one above.",
    ko="그 줄이나 바로 윗줄에 세미콜론이 빠졌습니다.",
)
HINT_BRACKET = Message(
    en="A bracket has no partner, on that line or above it.",
    ko="그 줄이나 그 위에 짝이 맞지 않는 괄호가 있습니다.",
)
HINT_INDENT = Message(
    en="Indent the lines of a block alike, with spaces only.",
    ko="같은 블록은 공백만 써서 똑같이 들여쓰세요.",
)
HINT_PASTED = Message(
    en="A character pasted from a web page is not what it looks like. Type that line again.",
    ko="웹 페이지에서 붙여 넣은 특수 문자가 섞여 있습니다. 그 줄을 직접 다시 입력하세요.",
)
HINT_RECURSION = Message(
    en="The recursion never stops. Check that it returns at the goal and outside the grid.",
    ko="재귀가 끝나지 않습니다. 목적지와 격자 밖에서 return하는지 확인하세요.",
)
HINT_INPUT = Message(
    en="There is no input to read: m, n and puddles arrive as arguments.",
    ko="읽을 입력이 없습니다. m, n, puddles는 매개변수로 들어옵니다.",
)
HINT_EXIT = Message(
    en="Return the answer; do not end the program.",
    ko="프로그램을 종료하지 말고 답을 return하세요.",
)
HINT_SEGFAULT = Message(
    en="That is usually an index past an array's end, or recursion that never stops.",
    ko="대개 배열 범위를 벗어난 인덱스나 끝나지 않는 재귀 때문입니다.",
)

# Before submitting
ASIDE_INPUT = Message(
    en="Line {line} reads input, so it was set aside. Remove it before submitting.",
    ko="{line}번째 줄은 입력을 읽기 때문에 빼고 실행했습니다. 제출 전에 지우세요.",
)
ASIDE_THROWS = Message(
    en="Line {line} fails with {error}, so the rest ran without it. The judge would stop there: fix or remove it before submitting.",
    ko="{line}번째 줄은 오류({error})가 나서 빼고 실행했습니다. 채점기는 여기서 멈추니 제출 전에 고치거나 지우세요.",
)
ASIDE_ENDS = Message(
    en="Line {line} did not end in time, so it was set aside. Remove it before submitting.",
    ko="{line}번째 줄은 제시간에 끝나지 않아 빼고 실행했습니다. 제출 전에 지우세요.",
)
OWN_CALL = Message(
    en="Line {line} calls solution as the file loads, here and on the judge, and any global that it changes stays changed. Remove it before submitting.",
    ko="{line}번째 줄은 파일을 불러올 때 solution을 호출합니다. 채점기에서도 실행되며 그때 바뀐 전역 변수는 그대로 남습니다. 제출 전에 지우세요.",
)
MAIN = Message(
    en="The file's own main (line {line}) was not run. Remove it before submitting.",
    ko="파일의 main({line}번째 줄)은 실행하지 않았습니다. 제출 전에 지우세요.",
)
EXPORT = Message(
    en="Remove import and export before submitting.",
    ko="제출 전에 import와 export를 지우세요.",
)
JAVA_SHAPE = Message(
    en="To submit, make the outermost class Solution and leave out any package line.",
    ko="제출할 때는 가장 바깥 클래스 이름을 Solution으로 하고 package 줄은 빼세요.",
)
PRINTS = Message(
    en="The file prints as it runs. Remove the prints before submitting: they cost time there.",
    ko="실행 중에 출력을 합니다. 채점 시간이 늘어나니 제출 전에 출력문을 지우세요.",
)
NESTED_EMPTY = Message(
    en="It fails when no puddles are given as [], and is right with [[]]. Which of the two the judge passes is not known, so handle both.",
    ko="물웅덩이가 없을 때 []를 받으면 틀리고 [[]]를 받으면 맞습니다. 채점기가 어느 쪽을 주는지 알 수 없으니 둘 다 처리하세요.",
)
THINNED = Message(
    en="Each run is slow, so only a sample of the inputs was tried.",
    ko="실행이 매번 느려서 입력의 일부만 검사했습니다.",
)
