"""What the experiments on a copy found, and the fix."""

from typing import NamedTuple

from puddlepath.messages.message import Message


class SlipWords(NamedTuple):
    """What is said of a slip that belongs to no named mistake."""

    hint: Message
    reason: Message  # for the change


COUNT = Message(
    en="{number} mistakes were found. The first one shows on this input.",
    ko="실수를 {number}개 찾았습니다. 첫 번째 실수는 다음 입력에서 드러납니다.",
)
NUMBERED = Message(
    en="Mistake {number} of {total}: {title} ({id})", ko="실수 {number}/{total}: {title} ({id})"
)
NUMBERED_UNNAMED = Message(en="Mistake {number} of {total}", ko="실수 {number}/{total}")
LOOK_AT_LINES = Message(en="Look at lines {lines}:", ko="{lines}번째 줄을 보세요:")
TESTED = Message(
    en="With a small change there, a copy of your code got this input right.",
    ko="그 부분만 조금 바꾼 복사본은 이 입력을 맞혔습니다.",
)
ALL_TESTED = Message(
    en="With a small change for each, a copy of your code got every input right that it was given.",
    ko="이 실수들을 하나씩 고친 복사본은 넣어 본 입력을 모두 맞혔습니다.",
)
LEFT = Message(
    en="With the above mended, a copy of your code still failed on a grid of {size}: {verdict}.",
    ko="위의 실수를 고친 복사본도 {size} 격자에서는 실패했습니다: {verdict}.",
)
LEFT_HINT = Message(
    en="Mend the above and check again, to see that grid.",
    ko="위의 실수를 고친 뒤 다시 검사하면 그 격자를 볼 수 있습니다.",
)
ENDS_WITHOUT_LOOP = Message(
    en="A copy of your code that skips the loop on line {line} does end.",
    ko="{line}번째 줄의 반복문을 건너뛰게 한 복사본은 끝까지 실행됩니다.",
)
ENDLESS_HINT = Message(
    en="What changes in each round, so that the loop's condition becomes false in the end?",
    ko="반복할 때마다 무엇이 바뀌어야 그 반복문의 조건이 언젠가 거짓이 될까요?",
)
OFFER = Message(
    en="Try it yourself first. If you are stuck, add --fix to see the change.",
    ko="먼저 직접 고쳐 보세요. 막히면 --fix를 붙여 고친 코드를 볼 수 있습니다.",
)
SHARED_ROWS = Message(
    en="Line {line} makes every row the same list. Your answers are right all the same, but only because of the order in which the cells are filled.",
    ko="{line}번째 줄은 모든 행이 같은 배열을 가리키게 합니다. 그래도 답이 맞는 것은 칸을 채우는 순서 덕분일 뿐입니다.",
)

BROKEN_REMEDY = Message(
    en="Through a fault in puddlepath itself, some ways to mend the code were not tried ({cause}).",
    ko="puddlepath 자체의 문제로 몇 가지 수정 방법은 시도하지 못했습니다 ({cause}).",
)

# The fix.
COMPLETE = Message(
    en="With this change, your code passes a full check:",
    ko="이렇게 고치면 전체 검사를 통과합니다:",
)
PARTIAL = Message(
    en="No complete fix was found. This change mends a part, and the code still fails after it:",
    ko="전부 고치는 방법은 찾지 못했습니다. 다음 수정은 일부만 고치며, 고친 뒤에도 통과하지 못합니다:",
)
NONE_FOUND = Message(
    en="No small change was found that mends it.",
    ko="몇 줄만 바꿔서 고치는 방법은 찾지 못했습니다.",
)
REASON = Message(en="Line {lines}: {reason}", ko="{lines}번째 줄: {reason}")
REASON_LINES = Message(en="Lines {lines}: {reason}", ko="{lines}번째 줄: {reason}")
NO_PATCH = Message(
    en="There is no change to write, so {name} was not written.",
    ko="고친 내용이 없어서 {name} 파일은 쓰지 않았습니다.",
)
CANNOT_PATCH = Message(
    en="A patch cannot be made for a notebook, for UTF-16 text or for pasted code. Use --fix, and copy the change by hand.",
    ko="노트북, UTF-16 파일, 붙여 넣은 코드에는 패치를 만들 수 없습니다. --fix로 보고 직접 고치세요.",
)
PATCH_OUTSIDE = Message(
    en="{name} lies outside the current folder, so apply the patch in the folder of that file.",
    ko="{name} 파일은 현재 폴더 밖에 있으니, 패치는 그 파일이 있는 폴더에서 적용하세요.",
)

EDGE_REASON = Message(
    en="The first row has no row above it, and the first column none to its left, so those count as 0.",
    ko="첫 행에는 윗행이, 첫 열에는 왼쪽 열이 없으므로 그 자리는 0으로 세야 합니다.",
)
REMAINDER_HINT = Message(
    en="How large can the numbers on that line become?",
    ko="그 줄에서 수가 얼마나 커질 수 있을까요?",
)
REMAINDER_REASON = Message(
    en="The answer is a remainder. Taking it on the way changes no answer, and keeps each count small.",
    ko="답은 나머지입니다. 도중에 나머지를 구해도 답은 같고, 값이 커지지 않습니다.",
)

# For each edit that belongs to no named mistake.
RESULT = SlipWords(
    Message(en="Which cell of your table is the school?", ko="내 표에서 학교는 어느 칸인가요?"),
    Message(
        en="The answer is the count in the school's cell, and this is that cell.",
        ko="답은 학교 칸의 경로 수이고, 학교는 이 칸입니다.",
    ),
)
START = SlipWords(
    Message(
        en="Every count grows from home's one route. Which cell holds that 1 before the counting begins?",
        ko="모든 경로 수는 집의 1에서 출발합니다. 계산을 시작하기 전에 그 1은 어느 칸에 있나요?",
    ),
    Message(
        en="Every count grows from this 1, so it must be in place before the counting begins.",
        ko="모든 경로 수가 이 1에서 출발하므로, 계산을 시작하기 전에 제자리에 있어야 합니다.",
    ),
)
EARLY_RETURN = SlipWords(
    Message(
        en="How many rounds does the loop make before that line ends the function?",
        ko="그 줄이 함수를 끝내기 전에 반복문은 몇 번 도나요?",
    ),
    Message(
        en="Inside the loop, the return ended the function before the loop was done.",
        ko="return이 반복문 안에 있어서 반복이 끝나기 전에 함수가 끝났습니다.",
    ),
)
SIDES = SlipWords(
    Message(
        en="One side counts the rows and the other the columns. Which does each index run up to?",
        ko="한 변은 행의 수, 다른 변은 열의 수입니다. 각 인덱스는 어느 쪽까지 가나요?",
    ),
    Message(
        en="The numbers of rows and columns were used the other way round from the rest of the code.",
        ko="행 수와 열 수를 코드의 다른 곳과 반대로 썼습니다.",
    ),
)
BOUNDS = SlipWords(
    Message(
        en="Write down the first and the last value that the loop takes. Are they the first and the last that it needs?",
        ko="반복문의 첫 값과 마지막 값을 적어 보세요. 필요한 범위와 같은가요?",
    ),
    Message(
        en="The loop must visit each cell that needs a count, and no other.",
        ko="반복문은 계산할 칸을 빠짐없이, 그 칸들만 돌아야 합니다.",
    ),
)
JUMP = SlipWords(
    Message(
        en="After that line, should the loop go on to the next cell, or stop?",
        ko="그 줄 다음에 반복문은 다음 칸으로 넘어가야 하나요, 멈춰야 하나요?",
    ),
    Message(
        en="continue skips one round, and break skips all the rounds that are left.",
        ko="continue는 한 번만 건너뛰고, break는 남은 반복을 모두 건너뜁니다.",
    ),
)
ORDER = SlipWords(
    Message(
        en="Is a cell's count complete by the time that it is taken out?",
        ko="칸을 꺼낼 때 그 칸의 경로 수는 이미 다 더해져 있나요?",
    ),
    Message(
        en="Taking the oldest cell first lets both neighbours add to a cell before it is used.",
        ko="먼저 넣은 칸부터 꺼내야 두 이웃의 값이 모두 더해진 뒤에 그 칸을 씁니다.",
    ),
)
CONDITION = SlipWords(
    Message(
        en="For which cells is that condition true, and for which should it be?",
        ko="그 조건은 어떤 칸에서 참인가요? 어떤 칸에서 참이어야 하나요?",
    ),
    Message(
        en="The condition was true for other cells than those that it was meant for.",
        ko="조건이 의도와 다른 칸에서 참이 되었습니다.",
    ),
)
ARITHMETIC = SlipWords(
    Message(
        en="Work that line out by hand for one cell. Does it give what you meant?",
        ko="한 칸을 골라 그 줄을 손으로 계산해 보세요. 의도한 값이 나오나요?",
    ),
    Message(
        en="A cell's count is the sum of its two neighbours' counts, and this line worked out something else.",
        ko="한 칸의 경로 수는 두 이웃 칸의 합인데, 이 줄은 다른 값을 계산했습니다.",
    ),
)
QUOTIENT = SlipWords(
    Message(
        en="Does that line give the quotient of the division, or its remainder?",
        ko="그 줄이 구하는 것은 나눗셈의 몫인가요, 나머지인가요?",
    ),
    Message(
        en="The problem asks for the remainder, and that operator is %.",
        ko="문제가 묻는 것은 나머지이고, 나머지 연산자는 %입니다.",
    ),
)
BRANCH = SlipWords(
    Message(
        en="Each cell has two neighbours that lead to it. Does that line run for both?",
        ko="한 칸으로 들어오는 이웃은 둘입니다. 그 줄은 두 이웃 모두에 대해 실행되나요?",
    ),
    Message(
        en="This sum is needed every time, and not only when the test round it holds.",
        ko="이 덧셈은 조건이 참일 때만이 아니라 매번 해야 합니다.",
    ),
)
UNFILLED = SlipWords(
    Message(
        en="Has each cell that the line reads been given a number by then?",
        ko="그 줄이 읽는 칸에는 그때 모두 수가 들어 있나요?",
    ),
    Message(
        en="A cell that was never filled holds no number, and must count as 0.",
        ko="값을 넣지 않은 칸에는 수가 들어 있지 않으므로 0으로 세야 합니다.",
    ),
)
SKIPPED_CELL = SlipWords(
    Message(
        en="What does a cell still hold when the loop skips it?",
        ko="반복문이 건너뛴 칸에는 어떤 값이 남아 있나요?",
    ),
    Message(
        en="A skipped cell keeps its old value, and a puddle must count as 0.",
        ko="건너뛴 칸에는 이전 값이 남는데, 물웅덩이는 0이어야 합니다.",
    ),
)
NUMBER = SlipWords(
    Message(
        en="What does each number on that line stand for? Does the rest of the code agree?",
        ko="그 줄의 숫자는 각각 무엇을 뜻하나요? 코드의 다른 곳과 맞나요?",
    ),
    Message(
        en="The rest of the code needs this number here.",
        ko="코드의 나머지 부분과 맞으려면 여기에 이 수가 와야 합니다.",
    ),
)
STATEMENT = SlipWords(
    Message(
        en="What does that line do on the smallest grids? Is it needed?",
        ko="가장 작은 격자에서 그 줄은 무슨 일을 하나요? 꼭 필요한가요?",
    ),
    Message(
        en="The code counts rightly without this statement, and fails with it.",
        ko="이 문장이 없으면 맞게 세고, 있으면 틀립니다.",
    ),
)
CELL = SlipWords(
    Message(
        en="Which cell does that line use, and which did you mean?",
        ko="그 줄은 어느 칸을 쓰나요? 의도한 칸은 어디인가요?",
    ),
    Message(
        en="The line used another cell than the one that it needs.",
        ko="필요한 칸이 아닌 다른 칸을 쓰고 있었습니다.",
    ),
)
VARIABLE = SlipWords(
    Message(
        en="On that line, which variables are about rows, and which about columns?",
        ko="그 줄에서 행에 대한 변수와 열에 대한 변수는 각각 무엇인가요?",
    ),
    Message(
        en="A variable for the rows and one for the columns were mixed up.",
        ko="행에 대한 변수와 열에 대한 변수를 바꿔 썼습니다.",
    ),
)
