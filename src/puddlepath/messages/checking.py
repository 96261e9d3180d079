"""What the search observed. Each mistake keeps its own words, in `checking/mistakes/`."""

from puddlepath.messages.message import Message

NO_ANSWER = Message(en="(none)", ko="(없음)")
NO_OUTPUT = Message(en="(it printed nothing)", ko="(아무것도 출력하지 않음)")
FROM_OTHER_INPUTS = Message(
    en="It gave no answer here, so what follows comes from its answers on other inputs.",
    ko="이 입력에서는 결과가 없으므로, 아래 내용은 다른 입력의 결과를 보고 알아낸 것입니다.",
)
CLUE_HUGE = Message(
    en="That number has hundreds of digits or more, which is far beyond any answer here.",
    ko="수백 자리가 넘는 수입니다. 이 문제의 답은 그렇게 클 수 없습니다.",
)
BIG_NUMBERS = Message(
    en="This is a wrong answer on a big number, not a matter of speed, though the judge may list it under efficiency.",
    ko="속도가 아니라 큰 수에서 답이 틀리는 문제입니다. 채점기에서는 효율성 테스트 실패로 보일 수 있습니다.",
)
CLUE_FLOAT = Message(
    en="It printed a floating-point number. Keep the counts in integers: 1e9+7, for one, is floating-point, and 1000000007 is not.",
    ko="실수형 값을 출력했습니다. 경로 수는 정수로 계산하세요. 예를 들어 1e9+7은 실수형이고 1000000007은 정수입니다.",
)
OUTPUT_NOT_WHOLE = Message(
    en="The program must print one whole number, and nothing else.",
    ko="프로그램은 정수 하나만 출력해야 합니다.",
)
HINT_PAST_INPUT = Message(
    en="It tried to read more than the input holds. Compare what it reads with the input above.",
    ko="입력이 끝났는데 더 읽으려 했습니다. 읽는 순서와 개수를 위의 입력과 비교해 보세요.",
)
CLUE_DEEP = Message(
    en="A route here has {moves:,} moves, and the calls went deeper than the language allows. Raise the limit, or fill the table with loops.",
    ko="이 격자의 경로는 {moves:,}번 움직이는데, 호출이 허용된 깊이를 넘었습니다. 재귀 한도를 늘리거나 반복문으로 표를 채우세요.",
)
RIGHT_BUT_SLOW = Message(
    en="Given more time, it gave the right answer here in {seconds:.1f} s, and no answer that was tried is wrong. It only needs to run faster: the judge may offer a quicker runtime, such as PyPy for Python.",
    ko="시간을 더 주면 {seconds:.1f}초 만에 정답을 내고, 검사한 입력 중 틀린 것도 없습니다. 속도만 높이면 됩니다. Python이라면 PyPy처럼 더 빠른 실행 환경이 채점기에 있는지 보세요.",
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
    en="It ran out of memory. Look for a very large array, or a list or queue that only grows.",
    ko="메모리가 바닥났습니다. 아주 큰 배열이나, 계속 커지기만 하는 리스트나 큐가 있는지 보세요.",
)
DISAGREE = Message(
    en="Two runs on this input gave {one} and {two}. Look for a value used before it is set, a random number, or state kept outside the file.",
    ko="같은 입력을 두 번 실행했는데 결과가 다릅니다: {one}, {two}. 초기화하지 않은 값, 난수, 파일 밖에 남는 상태가 있는지 보세요.",
)
CLUE_DRY = Message(
    en="It is right on every small grid without puddles that was tried.",
    ko="검사한 작은 격자 중 물웅덩이가 없는 것은 모두 맞혔습니다.",
)
CLUE_SINGLE = Message(
    en="It is right on every small grid with at most one puddle that was tried.",
    ko="검사한 작은 격자 중 물웅덩이가 하나 이하인 것은 모두 맞혔습니다.",
)
CLUE_SQUARE = Message(
    en="It is right on every small square grid that was tried, so check whether each size and loop uses the rows or the columns.",
    ko="검사한 작은 격자 중 정사각형은 모두 맞혔습니다. 배열 크기와 반복문에서 행 수와 열 수를 바꿔 쓰지 않았는지 보세요.",
)
CLUE_THICK = Message(
    en="Of the small grids tried, it only fails those of a single row or column.",
    ko="검사한 작은 격자 중 한 줄짜리에서만 틀립니다.",
)
CLUE_NAN = Message(
    en="NaN comes from adding a cell that was never filled, or that is past the table's edge.",
    ko="NaN은 채우지 않은 칸이나 표 밖의 칸을 더할 때 나옵니다.",
)
CLUE_ENDLESS = Message(
    en="On a grid this small, that means a loop or a recursion that never ends. Check that each round or call brings it nearer to its end.",
    ko="이렇게 작은 격자에서 끝나지 않는다면 무한 반복이나 무한 재귀입니다. 반복하거나 호출할 때마다 끝나는 조건에 가까워지는지 확인하세요.",
)
CLUE_EMPTY = Message(
    en="It fails on every grid without puddles. Then the list is empty, and has no puddles[0].",
    ko="물웅덩이가 없는 격자에서는 모두 실패합니다. 그때는 목록이 비어 있어 puddles[0]이 없습니다.",
)
HINT_INPUT = Message(
    en="There is no input to read: the grid arrives as the function's arguments.",
    ko="읽을 입력이 없습니다. 격자는 함수의 매개변수로 들어옵니다.",
)
HINT_EXIT = Message(
    en="Return the answer; do not end the program.",
    ko="프로그램을 종료하지 말고 답을 return하세요.",
)
HINT_SEGFAULT = Message(
    en="That is usually an index past an array's end, or recursion that never stops.",
    ko="대개 배열 범위를 벗어난 인덱스나 끝나지 않는 재귀 때문입니다.",
)
PRINTS = Message(
    en="The file prints as it runs. Remove the prints before submitting: they cost time there.",
    ko="실행 중에 출력을 합니다. 채점 시간이 늘어나니 제출 전에 출력문을 지우세요.",
)
NESTED_EMPTY = Message(
    en="It fails when no puddles are given as [], and is right with [[]]. Which of the two the judge passes is not known, so handle both.",
    ko="물웅덩이가 없을 때 []를 받으면 틀리고 [[]]를 받으면 맞습니다. 채점기가 어느 쪽을 주는지 알 수 없으니 둘 다 처리하세요.",
)
SAMPLED = Message(
    en="Each run is slow, so of the extra inputs only a sample was tried. The ones that expose the known mistakes all ran.",
    ko="실행이 매번 느려서 추가 입력은 일부만 검사했습니다. 알려진 실수를 드러내는 입력은 모두 검사했습니다.",
)
SAMPLED_PROGRAM = Message(
    en="Each input starts the program anew, so of the extra inputs only a sample was tried. The largest, and those that expose the known mistakes, all ran.",
    ko="입력마다 프로그램을 새로 실행하므로 추가 입력은 일부만 검사했습니다. 가장 큰 입력과 알려진 실수를 드러내는 입력은 모두 검사했습니다.",
)
GROWTH = Message(
    en="Its time multiplies as the grid grows: {small} took {less:.2f} s, and {large} at least {more:.2f} s.",
    ko="격자가 커질 때마다 시간이 몇 배로 늘어납니다. {small}에서 {less:.2f}초, {large}에서 {more:.2f}초 이상 걸렸습니다.",
)
PRINTS_ANSWER = Message(
    en="On a large grid it printed the right answer, but did not return it.",
    ko="큰 격자에서 정답을 출력하기는 했지만 return하지는 않았습니다.",
)
NOTHING_HERE = Message(
    en="No number came back on this input, though one does on others. Look for a way through the code with no return, or a cell that was never filled.",
    ko="다른 입력에서는 수를 반환하는데 이 입력에서는 반환값이 없습니다. return 없이 끝나는 경우나 채우지 않은 칸이 있는지 보세요.",
)
HINT_RECURSION = Message(
    en="The calls went deeper than the language allows. Check that the recursion returns at the goal and outside the grid, and always moves towards the goal.",
    ko="호출이 허용된 깊이를 넘었습니다. 목적지와 격자 밖에서 return하는지, 매번 목적지 쪽으로 움직이는지 확인하세요.",
)
CLUE_NEGATIVE = Message(
    en="Your answer is below zero, which no count or remainder can be.",
    ko="내 결과가 음수입니다. 경로 수나 나머지는 음수일 수 없습니다.",
)
CLUE_BELOW_ZERO = Message(
    en="{result} is the remainder of {value}, so your count went below zero before the remainder was taken.",
    ko="나머지가 {result}인 가장 가까운 수는 {value}입니다. 나머지를 구하기 전에 경로 수가 음수가 된 것입니다.",
)
CLUE_ZERO_REMAINDER = Message(
    en="On this grid, the number of routes to {cell} is a multiple of {modulus:,}. So that cell holds 0 although routes reach it.",
    ko="이 격자에서 {cell} 칸까지의 경로 수는 {modulus:,}의 배수입니다. 갈 수 있는 칸인데도 나머지는 0입니다.",
)
REFUSED = Message(
    en="puddlepath refused this: a solution may write only in its own temporary folder, up to 256 MiB a file, and may not reach the network or other programs. It is no mistake in counting the routes. Remove that line, and check again.",
    ko="puddlepath가 막은 동작입니다. 풀이는 자기 임시 폴더에만 파일당 256 MiB까지 쓸 수 있고, 네트워크나 다른 프로그램에는 접근할 수 없습니다. 경로를 세는 방법이 틀렸다는 뜻은 아닙니다. 그 줄을 지우고 다시 검사하세요.",
)
NO_VARIABLES = Message(
    en="That line reads an environment variable, and puddlepath gives a solution none of yours. Remove the line, and check again.",
    ko="그 줄은 환경 변수를 읽는데, puddlepath는 풀이에 내 환경 변수를 넘기지 않습니다. 그 줄을 지우고 다시 검사하세요.",
)
FAILS = Message(
    en="It fails an input. Looking for the cause…",
    ko="통과하지 못하는 입력을 찾았습니다. 원인을 찾는 중…",
)
