"""Where a judge differs from its statement, or from this computer."""

from puddlepath.messages.message import Message

OVERFLOW_SPARED = Message(
    en="On other legal grids, such as one of {size}, an int overflows on the way and the program aborts. {judge} has accepted an int table that is filled from the start, so those do not count here. long long is safer.",
    ko="그 밖에 {size} 격자처럼 도중에 int가 넘쳐 프로그램이 중단되는 입력도 있습니다. {judge}에서는 출발점부터 채우는 int 표가 통과한 적이 있어 그런 입력은 세지 않았습니다. long long이 더 안전합니다.",
)
ROUNDED = Message(
    en="On other inputs the result is not exact, such as {got} for {expected}. {judge} has accepted such JavaScript results, so those do not count here. It is safer to return the whole number itself.",
    ko="그 밖에 정답이 {expected}인데 결과가 {got}인 것처럼 값이 정확하지 않은 입력도 있습니다. {judge}에서는 이런 JavaScript 결과가 통과한 적이 있어 그런 입력은 세지 않았습니다. 정확한 정수를 return하는 편이 안전합니다.",
)
MEMORY_LIMIT = Message(
    en="{judge} allows {mib} MB.",
    ko="{judge}의 메모리 제한은 {mib} MB입니다.",
)
NEWER_PYTHON = Message(
    en="Line {line} uses {feature}, which needs Python {needed}. {judge} is reported to run Python {reported}, where that line fails.",
    ko="{line}번째 줄의 {feature}에는 Python {needed} 이상이 필요합니다. {judge}의 Python은 {reported} 버전으로 알려져 있고, 그 버전에서는 이 줄에서 오류가 납니다.",
)
NEEDS_PYTHON_3 = Message(
    en="This has the template of Python 2, but uses what only Python 3 has. It was run as Python 3, so on the judge, choose Python3.",
    ko="Python 2의 기본 코드에 Python 3에만 있는 기능을 썼습니다. Python 3로 실행했으니 채점기에서도 Python3를 고르세요.",
)
SIZED_BY_A_VARIABLE = Message(
    en="Line {line} gives starting values to an array whose size is a variable. g++ allows that and clang refuses it, and {judge} is reported to use clang. Use a vector, or a fixed size.",
    ko="{line}번째 줄은 크기가 변수인 배열을 선언하면서 초기화합니다. g++에서는 되지만 clang에서는 컴파일 에러이고, {judge}에서는 clang을 쓴다고 알려져 있습니다. vector나 고정 크기를 쓰세요.",
)
SISTER = Message(
    en="It seems to solve another problem: it was right on all {cases} small inputs that were tried of {judge} {title}, whose input is written differently. Check it with --problem {id}.",
    ko="다른 문제의 풀이로 보입니다. 입력 형식이 다른 {judge} {title}의 작은 입력 {cases}개는 모두 맞혔습니다. 이렇게 검사해 보세요: --problem {id}",
)

# The counting is right, and something else is in the way
FUNCTION_IS_RIGHT = Message(
    en="The function itself is right on all {cases:,} inputs, but the file stops before the judge can call it.",
    ko="함수 자체는 입력 {cases:,}개를 모두 맞혔습니다. 하지만 채점기가 함수를 호출하기 전에 파일 실행이 멈춥니다.",
)
RIGHT_WITHOUT_PRINTS = Message(
    en="Without its prints, it is right on all {cases:,} inputs, in time.",
    ko="출력문을 빼면 입력 {cases:,}개를 모두 제시간에 맞힙니다.",
)
PRINTS_TOO_MUCH = Message(
    en="With them, a grid of {size} ran past the limit of {limit} s, having printed at least {amount}. Remove the prints, starting with line {line}.",
    ko="출력문이 있으면 {size} 격자에서 {amount} 이상을 출력하다가 제한 시간 {limit}초를 넘깁니다. {line}번째 줄부터 출력문을 지우세요.",
)
REDIRECTS = Message(
    en="Line {line} points the input or the output at a file, and the judge uses no files. Without that, this input gets the right answer. Remove each freopen before submitting.",
    ko="{line}번째 줄이 입력이나 출력을 파일로 바꾸는데, 채점기는 파일을 쓰지 않습니다. 그 부분을 빼면 이 입력에서 정답이 나옵니다. 제출 전에 freopen을 모두 지우세요.",
)
RIGHT_WITH_PLAIN_SPACES = Message(
    en="With plain spaces, it is right on all {cases:,} inputs.",
    ko="보통 공백으로 바꾸면 입력 {cases:,}개를 모두 맞힙니다.",
)
ODD_SPACES = Message(
    en="The code has special spaces, as pasted from a web page, from line {line} on. It does not build with them, so it was checked with plain ones. Copy one of them into your editor's Replace All, and replace it with a plain space.",
    ko="{line}번째 줄부터 웹 페이지에서 붙여 넣은 특수 공백이 들어 있습니다. 그대로는 컴파일되지 않아 보통 공백으로 바꿔 검사했습니다. 그 공백 하나를 편집기의 '모두 바꾸기'에 붙여 넣고 보통 공백으로 바꾸세요.",
)
SPACES_MADE_PLAIN = Message(
    en="On every line, each special space must also become a plain one.",
    ko="모든 줄의 특수 공백도 보통 공백으로 바꿔야 합니다.",
)
