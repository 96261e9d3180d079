"""What is said of each edit that belongs to no named mistake."""

from typing import NamedTuple

from puddlepath.messages.message import Message


class SlipWords(NamedTuple):
    """Each holds wherever the edit was needed."""

    title: Message
    hint: Message
    reason: Message  # for the change


RESULT = SlipWords(
    Message(en="the answer is read from the wrong cell", ko="답을 엉뚱한 칸에서 읽음"),
    Message(en="Which cell of your table is the school?", ko="내 표에서 학교는 어느 칸인가요?"),
    Message(
        en="The answer is the count in the school's cell, and this is that cell.",
        ko="답은 학교 칸의 경로 수이고, 학교는 이 칸입니다.",
    ),
)
START = SlipWords(
    Message(en="the first 1 is missing or misplaced", ko="시작 칸의 1이 없거나 자리가 틀림"),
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
    Message(en="the function returns too early", ko="함수가 너무 일찍 끝남"),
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
    Message(en="rows and columns are exchanged", ko="행 수와 열 수가 뒤바뀜"),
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
    Message(en="a loop has the wrong range", ko="반복문의 범위가 틀림"),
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
    Message(en="break and continue are mixed up", ko="break와 continue를 바꿔 씀"),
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
    Message(en="cells are taken in the wrong order", ko="칸을 꺼내는 순서가 틀림"),
    Message(
        en="Is a cell's count complete by the time that it is taken out?",
        ko="칸을 꺼낼 때 그 칸의 경로 수는 이미 다 더해져 있나요?",
    ),
    Message(
        en="Taking the oldest cell first lets both neighbours add to a cell before it is used.",
        ko="먼저 넣은 칸부터 꺼내야 두 이웃의 값이 모두 더해진 뒤에 그 칸을 씁니다.",
    ),
)
TEXT_ORDER = SlipWords(
    Message(en="numbers are sorted as text", ko="수를 문자열 순서로 정렬함"),
    Message(
        en="With no function to compare by, a sort goes by text. Which comes first then, 9 or 10?",
        ko="비교 함수를 주지 않으면 문자열 순서로 정렬됩니다. 그러면 9와 10 중 어느 것이 먼저 올까요?",
    ),
    Message(
        en="As text, 10 comes before 9. This function compares the numbers.",
        ko="문자열로는 10이 9보다 앞에 옵니다. 이 함수는 수의 크기를 비교합니다.",
    ),
)
CONDITION = SlipWords(
    Message(en="a condition is wrong", ko="조건이 틀림"),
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
    Message(en="a calculation is wrong", ko="계산식이 틀림"),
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
    Message(en="a quotient stands for the remainder", ko="나머지 대신 몫을 구함"),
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
    Message(en="a sum is skipped", ko="덧셈을 건너뜀"),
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
    Message(en="an array is never filled with 0", ko="배열을 0으로 채우지 않음"),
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
    Message(en="a puddle keeps an old count", ko="물웅덩이에 이전 값이 남음"),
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
    Message(en="a number is wrong", ko="숫자가 틀림"),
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
    Message(en="a statement gets in the way", ko="필요 없는 문장이 있음"),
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
    Message(en="a line uses the wrong cell", ko="엉뚱한 칸을 사용함"),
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
    Message(en="a line uses the wrong variable", ko="엉뚱한 변수를 사용함"),
    Message(
        en="On that line, which variables are about rows, and which about columns?",
        ko="그 줄에서 행에 대한 변수와 열에 대한 변수는 각각 무엇인가요?",
    ),
    Message(
        en="A variable for the rows and one for the columns were mixed up.",
        ko="행에 대한 변수와 열에 대한 변수를 바꿔 썼습니다.",
    ),
)
ELSE_IF = SlipWords(
    Message(en="only one of two branches runs", ko="두 갈래 중 하나만 실행됨"),
    Message(
        en="Can a cell need both of those branches? Do both run for it?",
        ko="두 갈래가 모두 필요한 칸이 있나요? 그 칸에서 둘 다 실행되나요?",
    ),
    Message(
        en="After an else, the second test is made only when the first one fails.",
        ko="else 뒤의 조건은 앞의 조건이 거짓일 때만 검사합니다.",
    ),
)
TEST_ORDER = SlipWords(
    Message(en="an index is used before it is tested", ko="범위를 확인하기 전에 인덱스를 사용함"),
    Message(
        en="The parts of a condition run from left to right. Which must come first?",
        ko="조건은 왼쪽부터 차례로 검사합니다. 어느 것이 먼저 와야 할까요?",
    ),
    Message(
        en="The test of the grid's edges must come before the index that it protects.",
        ko="범위 검사는 그 인덱스를 사용하기 전에 해야 합니다.",
    ),
)
STATEMENT_ORDER = SlipWords(
    Message(en="two statements are in the wrong order", ko="두 문장의 순서가 바뀜"),
    Message(
        en="Which of those two must happen first?",
        ko="두 문장 중 어느 것이 먼저 실행되어야 할까요?",
    ),
    Message(
        en="The code counts rightly with these two in the other order.",
        ko="두 문장의 순서를 바꾸면 맞게 셉니다.",
    ),
)
ASSIGNS = SlipWords(
    Message(en="a condition assigns, with = for ==", ko="조건문에서 == 대신 =를 씀"),
    Message(
        en="Does that condition compare the two values, or change one?",
        ko="그 조건은 두 값을 비교하나요, 아니면 값을 바꾸나요?",
    ),
    Message(
        en="One = stores a value. It takes == to compare.",
        ko="=는 값을 넣고, ==는 값을 비교합니다.",
    ),
)
GOES_ON = SlipWords(
    Message(en="the code goes on after a cell is done", ko="처리가 끝난 칸에서 계속 실행함"),
    Message(
        en="Once that branch has dealt with the cell, which lines still run for it?",
        ko="그 조건문이 칸을 처리한 뒤에도 어떤 줄이 그 칸에서 실행되나요?",
    ),
    Message(
        en="Without continue, the lines below change the cell again.",
        ko="continue가 없으면 아래 줄이 그 칸의 값을 다시 바꿉니다.",
    ),
)
EDGES = SlipWords(
    Message(en="the recursion leaves the grid", ko="재귀가 격자 밖으로 나감"),
    Message(
        en="Before that line runs, what stops a call for a cell outside the grid?",
        ko="격자 밖의 칸으로 함수를 부르면, 그 줄이 실행되기 전에 무엇이 호출을 멈추나요?",
    ),
    Message(
        en="No route passes through a cell outside the grid.",
        ko="격자 밖의 칸을 지나는 경로는 없습니다.",
    ),
)
LINE_BREAK = SlipWords(
    Message(en="a line break is read as a cell", ko="줄바꿈 문자를 칸으로 읽음"),
    Message(
        en="%c takes the very next character. Which one follows the last cell of a row?",
        ko="%c는 바로 다음 문자를 그대로 읽습니다. 한 행의 마지막 칸 뒤에는 어떤 문자가 오나요?",
    ),
    Message(
        en="A space before %c makes scanf skip line breaks.",
        ko="%c 앞에 공백을 넣으면 scanf가 줄바꿈을 건너뜁니다.",
    ),
)
WHOLE_GRID = SlipWords(
    Message(en="the loops leave cells out", ko="반복문이 빠뜨린 칸이 있음"),
    Message(
        en="Which line gives the cells of the first row and the first column their counts?",
        ko="첫 행과 첫 열의 칸은 어느 줄에서 값을 받나요?",
    ),
    Message(
        en="The first row and column need their counts too, from the one neighbour that they have.",
        ko="첫 행과 첫 열의 칸도 하나뿐인 이웃에서 값을 받아야 합니다.",
    ),
)
QUEUED_TWICE = SlipWords(
    Message(en="a cell is queued twice", ko="같은 칸을 큐에 두 번 넣음"),
    Message(
        en="Two neighbours lead to a cell. How often does it enter the queue, and pass its count on?",
        ko="한 칸으로 들어오는 이웃은 둘입니다. 그 칸은 큐에 몇 번 들어가고, 값을 몇 번 넘겨 주나요?",
    ),
    Message(
        en="A cell gets a count from each neighbour, but must pass its own on only once.",
        ko="값은 두 이웃에게서 모두 받지만, 넘겨 주는 것은 한 번만 해야 합니다.",
    ),
)
VISITED = SlipWords(
    Message(
        en="a visited cell misses its second count", ko="방문한 칸에는 두 번째 값을 더하지 않음"
    ),
    Message(
        en="When a second route comes to a cell, what should be skipped: the sum, or only the queue?",
        ko="이미 온 칸에 다른 경로가 도착하면 무엇을 건너뛰어야 할까요? 덧셈일까요, 큐에 넣기일까요?",
    ),
    Message(
        en="That test must guard only the queue. The sum is needed each time.",
        ko="그 검사는 큐에 넣을 때만 해야 합니다. 덧셈은 매번 필요합니다.",
    ),
)
FILLER = SlipWords(
    Message(en="the table does not start at 0", ko="표의 초깃값이 0이 아님"),
    Message(
        en="What does a cell that is never written, such as a puddle, add to its neighbours?",
        ko="물웅덩이처럼 값을 넣지 않는 칸은 이웃에게 얼마를 더해 주나요?",
    ),
    Message(
        en="A cell has no routes until some are added, and only home starts with one.",
        ko="경로를 더하기 전의 칸은 0이고, 1에서 시작하는 칸은 집뿐입니다.",
    ),
)
TEXT = SlipWords(
    Message(en="a number is compared with text", ko="숫자와 문자열을 비교함"),
    Message(
        en="Does the grid hold numbers, or text?",
        ko="격자에 들어 있는 것은 숫자인가요, 문자열인가요?",
    ),
    Message(
        en="A number is never equal to a text, however alike they look.",
        ko="숫자와 문자열은 모양이 같아도 서로 다른 값입니다.",
    ),
)
DIVIDES_FIRST = SlipWords(
    Message(en="it divides before it multiplies", ko="곱하기 전에 나눔"),
    Message(en="Does that division always come out even?", ko="그 나눗셈은 항상 나누어떨어지나요?"),
    Message(
        en="The product can be divided exactly. A factor alone may not, and loses its fraction.",
        ko="곱한 값은 나누어떨어지지만, 먼저 나누면 소수 부분이 버려집니다.",
    ),
)
ROUNDING = SlipWords(
    Message(en="the result is cut down, not rounded", ko="반올림하지 않고 버림"),
    Message(
        en="What does 79.99999999999999 become on that line?",
        ko="그 줄에서 79.99999999999999는 어떤 값이 되나요?",
    ),
    Message(
        en="Floating point may be a little short of the whole number, so round to the nearest.",
        ko="부동소수점 값은 정수보다 조금 작을 수 있으므로 반올림해야 합니다.",
    ),
)
PRINT = SlipWords(
    Message(en="a print gets in the way", ko="출력문이 방해가 됨"),
    Message(
        en="Is that print only for debugging? Try it without.",
        ko="디버깅용 출력문인가요? 지우고 다시 해 보세요.",
    ),
    Message(
        en="The counting does not need this print.",
        ko="경로를 세는 데에는 이 출력문이 필요 없습니다.",
    ),
)
SEMICOLON = SlipWords(
    Message(en="a semicolon ends an if or a loop", ko="조건문이나 반복문 뒤에 세미콜론이 있음"),
    Message(
        en="What exactly is the body of that statement?",
        ko="그 문장의 본문은 정확히 어디까지인가요?",
    ),
    Message(
        en="That semicolon was the whole body, so the next statement ran regardless.",
        ko="세미콜론이 본문이 되어, 다음 문장은 조건과 상관없이 실행되었습니다.",
    ),
)
INCREMENT = SlipWords(
    Message(en="++ or -- is used in a call", ko="함수를 부르면서 ++나 --를 씀"),
    Message(
        en="Which value does the call get, and what is the variable afterwards?",
        ko="함수가 받는 값은 무엇이고, 그 뒤에 변수의 값은 얼마인가요?",
    ),
    Message(
        en="++ and -- change the variable itself. The call only needs the next cell's number.",
        ko="++와 --는 변수 자체를 바꿉니다. 함수에는 다음 칸의 좌표만 넘기면 됩니다.",
    ),
)
EACH_ITEM = SlipWords(
    Message(
        en="a loop over a list does not do what it seems to", ko="배열을 도는 방법이 의도와 다름"
    ),
    Message(
        en="What does that loop give you in each round, and what does a return inside it leave?",
        ko="그 반복은 매번 무엇을 주나요? 그 안의 return은 어디를 빠져나가나요?",
    ),
    Message(
        en="for...in gives the indexes and not the items, and a return in forEach ends only that round.",
        ko="for...in은 값이 아니라 인덱스를 주고, forEach 안의 return은 그 한 번만 끝냅니다.",
    ),
)
COPY = SlipWords(
    Message(en="a helper gets a copy of the array", ko="함수에 배열의 복사본을 넘김"),
    Message(
        en="When the helper writes to that array, who else sees the change?",
        ko="그 함수가 배열에 쓴 값은 함수 밖에서도 보이나요?",
    ),
    Message(
        en="Without &, each call gets its own copy, and what it writes is lost.",
        ko="&가 없으면 호출마다 복사본을 받으므로, 거기에 쓴 값은 사라집니다.",
    ),
)
UNSET = SlipWords(
    Message(
        en="the memo never holds the -1 that it is tested for",
        ko="메모를 -1로 채우지 않고 -1과 비교함",
    ),
    Message(
        en="What does a cell of the memo hold before it has been worked out?",
        ko="아직 계산하지 않은 메모 칸에는 어떤 값이 들어 있나요?",
    ),
    Message(
        en="The test takes anything but -1 for a finished count, so the memo must start as -1.",
        ko="-1이 아니면 계산이 끝난 것으로 보므로, 메모는 -1에서 시작해야 합니다.",
    ),
)
TWO_STARTS = SlipWords(
    Message(en="home gets two routes", ko="집 칸에 경로가 두 개 들어감"),
    Message(
        en="Add up home's two neighbours by hand. Is that its count?",
        ko="집 칸의 두 이웃을 손으로 더해 보세요. 집 칸의 경로 수와 같은가요?",
    ),
    Message(
        en="Home adds up both of its neighbours, so only one of them may hold the 1.",
        ko="집 칸은 두 이웃을 모두 더하므로, 1은 한쪽에만 있어야 합니다.",
    ),
)
LENGTH = SlipWords(
    Message(en="the wrong length is taken", ko="엉뚱한 배열의 길이를 씀"),
    Message(
        en="Does that line measure the whole list, or one item of it?",
        ko="그 줄이 구하는 것은 배열 전체의 길이인가요, 원소 하나의 길이인가요?",
    ),
    Message(
        en="The whole list and its first item have different lengths.",
        ko="배열 전체의 길이와 첫 원소의 길이는 다릅니다.",
    ),
)
BASE_CASE = SlipWords(
    Message(en="the recursion ends with the wrong number", ko="재귀가 끝날 때 돌려주는 값이 틀림"),
    Message(
        en="When that line ends a call, how many routes have been found: one, or none?",
        ko="그 줄에서 호출이 끝날 때 찾은 경로는 1개인가요, 0개인가요?",
    ),
    Message(
        en="A finished route counts as 1, and a dead end as 0.",
        ko="끝까지 간 경로는 1, 막힌 길은 0으로 셉니다.",
    ),
)
UNUSED = SlipWords(
    Message(en="a test is never returned", ko="조건의 결과를 반환하지 않음"),
    Message(
        en="That line works out true or false. Where does the result go?",
        ko="그 줄은 참 또는 거짓을 구합니다. 그 결과는 어디로 가나요?",
    ),
    Message(
        en="Without return, the function gives nothing back.",
        ko="return이 없으면 함수는 아무것도 돌려주지 않습니다.",
    ),
)
SAME_NAME = SlipWords(
    Message(en="two variables have one name", ko="두 변수의 이름이 같음"),
    Message(
        en="That line uses a name that is already taken. What does the name hold afterwards?",
        ko="그 줄은 이미 있는 이름을 다시 씁니다. 그 뒤에 그 이름에는 어떤 값이 들어 있나요?",
    ),
    Message(
        en="The inner variable took the place of the outer one that the later lines need.",
        ko="안쪽 변수가 뒤에서 쓸 바깥 변수의 자리를 차지했습니다.",
    ),
)
