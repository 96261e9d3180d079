"""The page. Its JavaScript knows each message by its name here."""

from puddlepath.messages.message import Message

# The frame
TITLE = Message(en="puddlepath: find the bug in your grid paths", ko="puddlepath: 등굣길 반례 찾기")
CHECK_TAB = Message(en="Check", ko="검사")
LEARN_TAB = Message(en="Learn", ko="배우기")
OTHER_LANGUAGE = Message(en="한국어", ko="English")
FOOT_SERVED = Message(
    en="Your code runs on this computer, with its own compilers.",
    ko="코드는 이 컴퓨터에 설치된 컴파일러로 실행됩니다.",
)
FOOT_STATIC = Message(
    en="Your code runs in this browser, and never leaves it.",
    ko="코드는 이 브라우저 안에서만 실행되고, 어디로도 전송되지 않습니다.",
)
LOADING = Message(en="Getting ready…", ko="준비하는 중…")
COPIED = Message(en="Copied", ko="복사했습니다")
NOT_COPIED = Message(en="Copy this by hand:", ko="아래 내용을 직접 복사해 주세요:")
NO_SERVER = Message(
    en="The server does not answer. Start puddlepath serve again, and open the address that it prints.",
    ko="서버가 응답하지 않습니다. puddlepath serve를 다시 실행하고, 출력된 주소를 열어 주세요.",
)
NO_PYTHON = Message(
    en="The checker could not be loaded in this browser. Check the connection, and try again.",
    ko="브라우저에서 검사 도구를 불러오지 못했습니다. 인터넷 연결을 확인하고 다시 시도해 주세요.",
)
OUR_FAULT = Message(
    en="puddlepath itself failed here, which says nothing about your code: {cause}",
    ko="코드 문제가 아니라 puddlepath 자체에서 오류가 났습니다: {cause}",
)

# Check
HEADLINE = Message(
    en="Passes the sample, fails the hidden tests?", ko="예제는 맞는데 제출하면 틀리나요?"
)
LEAD = Message(
    en="Paste your solution to the grid paths problem. Get the smallest input that breaks it, each mistake, and the lines to look at.",
    ko="등굣길 풀이를 붙여 넣으세요. 가장 작은 반례와 실수의 원인, 살펴볼 줄을 찾아 드립니다.",
)
CODE = Message(en="Your solution", ko="내 풀이")
PLACEHOLDER = Message(
    en="Paste your code here, or drop a file.",
    ko="여기에 코드를 붙여 넣거나 파일을 끌어다 놓으세요.",
)
LANGUAGE = Message(en="Language", ko="언어")
PROBLEM = Message(en="Problem", ko="문제")
RECOGNISE = Message(en="Recognise it", ko="자동 인식")
RECOGNISED = Message(en="{name} (auto)", ko="{name} (자동)")
OPEN_FILE = Message(en="Open a file", ko="파일 열기")
RESTORE = Message(en="Bring back my code", ko="내 코드 되돌리기")
RUN = Message(en="Check my code", ko="검사하기")
STOP = Message(en="Stop", ko="중지")
RUNNING = Message(en="Looking for an input that breaks it…", ko="반례를 찾는 중…")
STOPPED = Message(en="Stopped. Nothing was decided.", ko="검사를 중지했습니다.")
TAB_KEY = Message(
    en="Tab indents. To leave the editor, press Escape and then Tab.",
    ko="Tab은 들여쓰기입니다. 편집기에서 나가려면 Esc를 누른 뒤 Tab을 누르세요.",
)
NO_CODE = Message(
    en="The box is empty. Paste your solution, or try one of the examples.",
    ko="코드가 비어 있습니다. 풀이를 붙여 넣거나 예시를 골라 보세요.",
)
TOO_LONG = Message(
    en="That is more than {limit} MB of text, so it was not taken. Nothing here has changed.",
    ko="{limit} MB가 넘는 내용이라 받지 않았습니다. 원래 있던 내용은 그대로입니다.",
)
UNREADABLE = Message(en="{name} could not be read as a file.", ko="{name} 파일을 읽지 못했습니다.")
CHOOSE_LANGUAGE = Message(
    en="It is not clear which language this is. Choose it above.",
    ko="어떤 언어인지 확실하지 않습니다. 위에서 언어를 골라 주세요.",
)
CHOOSE_PROBLEM = Message(
    en="This program reads standard input. Choose its problem above, since each judge has its own format.",
    ko="표준 입력을 읽는 프로그램입니다. 채점기마다 입력 형식이 다르니 위에서 문제를 골라 주세요.",
)
OTHER_PROBLEM = Message(
    en="This code defines {call}, so it is for {found}, not {asked}. Change the problem above.",
    ko="{call} 함수가 있으니 {asked} 풀이가 아니라 {found} 풀이입니다. 위에서 문제를 바꿔 주세요.",
)
SEVERAL_PROBLEMS = Message(
    en="This code solves several problems ({ids}). Choose one above.",
    ko="여러 문제의 풀이가 함께 있습니다 ({ids}). 위에서 하나를 골라 주세요.",
)
MAY_BE_A_PROGRAM = Message(
    en="If this is a whole program for another judge, choose its problem above the editor.",
    ko="다른 채점기에 내는 프로그램이라면 편집기 위에서 그 문제를 골라 주세요.",
)
NOT_A_PROGRAM = Message(
    en="The judge of {id} takes a whole program that reads standard input, but this code only defines a function. Change the problem above.",
    ko="{id} 문제는 표준 입력을 읽는 프로그램을 내야 하는데, 이 코드에는 함수만 있습니다. 위에서 문제를 바꿔 주세요.",
)
NOT_SAVED = Message(
    en="This browser's storage is blocked or full, so copy your code before you leave.",
    ko="브라우저의 저장 공간이 막혔거나 가득 차서 코드가 보관되지 않습니다. 페이지를 떠나기 전에 복사해 두세요.",
)
TRY = Message(en="No code at hand? Try a wrong one.", ko="코드가 없다면 틀린 풀이로 체험해 보세요")
EXAMPLE_SAMPLE = Message(en="Passes the sample, and little else", ko="예제만 맞고 나머지는 틀려요")
EXAMPLE_BORDER = Message(en="Fails just a few tests", ko="테스트 몇 개만 틀려요")
EXAMPLE_SLOW = Message(en="Right, but runs out of time", ko="답은 맞는데 시간 초과가 나요")
EXAMPLE_LARGE = Message(en="Wrong only on large grids", ko="큰 격자에서만 틀려요")
EXAMPLES = Message(en="Examples", ko="예시 보기")
RESULT = Message(en="Result", ko="검사 결과")
EDITED = Message(
    en="This is about earlier code, and its lines. Check again.",
    ko="이전 코드와 그 줄 번호에 대한 결과입니다. 다시 검사하세요.",
)
COPY_TEST = Message(en="Copy the test", ko="테스트 복사")
WHOLE_INPUT = Message(
    en="That is only its start.",
    ko="앞부분만 표시했습니다.",
)
RAN_SLOW = Message(en="It was stopped after {limit} s.", ko="{limit}초가 지나 멈췄습니다.")
COPY = Message(en="Copy", ko="복사")
OPEN_IN_LEARN = Message(en="Open this grid in Learn", ko="이 격자로 배우기")
COMPARE = Message(en="Compare with a right solution", ko="올바른 풀이와 비교하기")
TRY_A_GRID = Message(en="Watch it run on a grid", ko="격자에서 실행 과정 보기")
GO_TO_LINE = Message(en="Go to line {line}", ko="{line}번째 줄로 가기")
WATCH = Message(en="Watch it run", ko="실행 과정 보기")
REPLAY = Message(en="Your code, step by step", ko="내 코드 한 단계씩 보기")
PART = Message(en="Only part of the grid is shown.", ko="격자의 일부만 표시했습니다.")
EARLIER = Message(en="Earlier code ({number})", ko="이전 코드 ({number})")
EARLIER_LIST = Message(en="Earlier code", ko="이전 코드")
ONE_LINE = Message(en="1 line", ko="1줄")
LINES = Message(en="{number} lines", ko="{number}줄")
PREVIEW = Message(en="Preview", ko="미리 보기")
CHOOSE_EARLIER = Message(en="Bring this back", ko="이 코드로 되돌리기")
CLOSE = Message(en="Close", ko="닫기")
AT_LINE = Message(en="Line {line}: {error}", ko="{line}번째 줄: {error}")
LINE_GONE = Message(
    en="What was line {line} has been replaced. Check again.",
    ko="{line}번째 줄이던 코드는 바뀌었습니다. 다시 검사하세요.",
)
MENDED = Message(en="✓ Mended:", ko="✓ 고쳤습니다:")
STILL_THERE = Message(en="Still there:", ko="아직 남았습니다:")
SHOW_FIX = Message(en="Show a fix", ko="고친 코드 보기")
TRY_FIRST = Message(en="Try it yourself first.", ko="먼저 직접 고쳐 보세요.")
FIXING = Message(en="Looking for a fix…", ko="고치는 방법을 찾는 중…")
CHECK_FIRST = Message(
    en="The code has changed since this check. Check it again, for a fix that fits.",
    ko="검사한 뒤 코드가 바뀌었습니다. 지금 코드에 맞는 수정을 보려면 다시 검사하세요.",
)
APPLY = Message(en="Apply, and check again", ko="적용하고 다시 검사")
CAN_UNDO = Message(
    en='"Bring back my code" undoes it, and so does Ctrl+Z.',
    ko="'내 코드 되돌리기'나 Ctrl+Z로 되돌릴 수 있습니다.",
)
LOOKS_LIKE = Message(
    en="It was run as {chosen}, but it looks like {other}. If it is, change Language above the editor.",
    ko="{chosen} 코드로 실행했지만 {other} 코드처럼 보입니다. 그렇다면 편집기 위의 '언어'를 바꾸세요.",
)

SISTER = Message(
    en="It seems to solve another problem: it was right on all {cases} small inputs that were tried of {judge} {title}, whose input is written differently. Choose that problem above the editor.",
    ko="다른 문제의 풀이 같습니다. 입력 형식이 다른 {judge} {title}의 작은 입력 {cases}개는 모두 맞혔습니다. 편집기 위에서 그 문제를 골라 주세요.",
)
HAS_NO_PUDDLES = Message(
    en='{id} has no puddles. Press "Clear puddles", and run it again.',
    ko="{id} 문제에는 물웅덩이가 없습니다. '물웅덩이 지우기'를 누른 뒤 다시 실행하세요.",
)
DOES_NOT_BUILD = Message(
    en="That code cannot be run. The Check tab tells why.",
    ko="실행할 수 없는 코드입니다. 이유는 검사 탭에서 볼 수 있습니다.",
)
CANNOT_RUN = Message(
    en="This looks like {language}, and only {known} can be checked here.",
    ko="{language} 코드로 보입니다. 여기서는 {known}만 검사할 수 있습니다.",
)
ONLY_WHY = Message(en="{why}", ko="{why}")
NOT_THAT_LANGUAGE = Message(
    en="This is {found}, and not {asked}. Change Language above the editor.",
    ko="{asked} 코드가 아니라 {found} 코드입니다. 편집기 위의 '언어'를 바꾸세요.",
)

# What a browser cannot run
NOT_HERE = Message(en="Not checked here", ko="여기서는 검사할 수 없습니다")
NEEDS_COMPILER = Message(
    en="{language} needs a compiler that this page does not have. This says nothing about your code.",
    ko="{language} 코드는 컴파일러가 있어야 하는데 이 페이지에는 없습니다. 코드가 틀렸다는 뜻은 아닙니다.",
)
WILL_DOWNLOAD = Message(
    en="To check C++, this page first downloads a compiler of {megabytes} MB, and keeps it for your next visit.",
    ko="C++를 검사할 때는 먼저 컴파일러({megabytes} MB)를 내려받습니다. 한 번 받으면 다음에도 그대로 씁니다.",
)
DOWNLOADING = Message(
    en="Downloading the C++ compiler ({megabytes} MB)…",
    ko="C++ 컴파일러를 내려받는 중 ({megabytes} MB)…",
)
NO_COMPILER = Message(
    en="The C++ compiler could not be downloaded, or this browser has too little memory for it. This says nothing about your code. Check the connection, and try again.",
    ko="C++ 컴파일러를 내려받지 못했거나 브라우저의 메모리가 부족합니다. 코드가 틀렸다는 뜻은 아닙니다. 인터넷 연결을 확인하고 다시 시도해 주세요.",
)
COMPILER_LACKS = Message(
    en="Your code needs something that the C++ compiler in this browser lacks: {cause}. That does not make it wrong.",
    ko="브라우저의 C++ 컴파일러가 지원하지 않는 기능을 씁니다: {cause}. 코드가 틀렸다는 뜻은 아닙니다.",
)
NEEDS_MODULE = Message(
    en="This browser has no module named {name}, so your code could not be run. That does not make it wrong.",
    ko="브라우저에는 {name} 모듈이 없어 코드를 실행하지 못했습니다. 코드가 틀렸다는 뜻은 아닙니다.",
)
NEEDS_PROCESS = Message(
    en="This judge takes a whole program that reads standard input, and the browser can only call a function. This says nothing about your code.",
    ko="이 채점기는 표준 입력을 읽는 프로그램을 받는데, 브라우저에서는 함수만 호출할 수 있습니다. 코드가 틀렸다는 뜻은 아닙니다.",
)
OFFER_SERVE = Message(
    en="On a computer with Python 3.11 or later, download puddlepath's source and run these in its folder. They open this same page, which then checks every language:",
    ko="Python 3.11 이상이 있는 컴퓨터에 puddlepath 소스를 내려받고 그 폴더에서 다음을 실행하세요. 같은 페이지가 열리고, 모든 언어를 검사할 수 있습니다:",
)
SOURCE = Message(en="Get puddlepath's source", ko="puddlepath 소스 받기")
OFFER_CASES = Message(
    en="Or add these tests on the judge. Each exposes a known mistake.",
    ko="또는 아래 테스트를 채점기에 추가해 보세요. 자주 하는 실수를 잡아내는 입력입니다.",
)
INPUT = Message(en="Input", ko="입력")
ANSWER = Message(en="Answer", ko="정답")

# Learn
LEARN_HEADLINE = Message(en="How many ways to school?", ko="학교까지 가는 길은 몇 가지일까요?")
LEARN_LEAD = Message(
    en="You may move only right and down. Click a cell to flood it, or use the arrow keys and Space.",
    ko="오른쪽과 아래로만 움직일 수 있습니다. 칸을 눌러 물웅덩이를 만들어 보세요. 방향키와 스페이스도 됩니다.",
)
GRID = Message(en="The grid", ko="격자")
TOTAL = Message(en="Routes from home to school", ko="집에서 학교까지 가는 경로 수")
REMAINDER = Message(
    en="Modulo {modulus:,}, that is {remainder:,}. The table holds such remainders.",
    ko="{modulus:,}로 나눈 나머지는 {remainder:,}입니다. 표에는 나머지를 적었습니다.",
)
COLUMNS = Message(en="Columns", ko="가로")
ROWS = Message(en="Rows", ko="세로")
FEWER = Message(en="{side}: one fewer", ko="{side} 줄이기")
MORE = Message(en="{side}: one more", ko="{side} 늘리기")
BAD_SIDE = Message(
    en="A side is a whole number from 1 to {limit}.", ko="한 변은 1부터 {limit}까지의 정수입니다."
)
GRID_TOO_LARGE = Message(
    en="This grid is {size}, and the page draws up to {limit}×{limit}. The command puddlepath count takes larger ones.",
    ko="{size} 격자입니다. 이 페이지는 {limit}×{limit}까지만 그립니다. 더 큰 격자는 puddlepath count 명령으로 셀 수 있습니다.",
)
VIEW = Message(en="View", ko="보기")
TABLE_VIEW = Message(en="Table", ko="표")
ROUTES_VIEW = Message(en="Routes", ko="경로")
HEAT_VIEW = Message(en="Heat map", ko="히트맵")
TABLE_KEY = Message(
    en="Each cell holds the routes from home to it.",
    ko="각 칸의 수는 집에서 그 칸까지 가는 경로 수입니다.",
)
ROUTES_KEY = Message(
    en="Routes drawn: {shown} of {total}.", ko="경로 {total}개 중 {shown}개입니다."
)
HEAT_KEY = Message(en="The share of routes that pass:", ko="그 칸을 지나는 경로의 비율:")
POINT = Message(
    en='Choose "Read", then a cell, to see its value here.',
    ko="'읽기'를 고르고 칸을 누르면 여기에 값이 나옵니다.",
)
TAP = Message(en="What a tap on a cell does", ko="칸을 눌렀을 때 할 일")
TAP_FLOODS = Message(en="Flood", ko="물웅덩이")
TAP_READS = Message(en="Read", ko="읽기")
UNDO = Message(en="↶ Undo", ko="↶ 되돌리기")
REDO = Message(en="↷ Redo", ko="↷ 다시 하기")
ZOOM_OUT = Message(en="Show the whole grid", ko="전체 보기")
ZOOM_IN = Message(en="Show the numbers", ko="숫자 보기")
TO_SCHOOL = Message(en="Scroll to school ↘", ko="학교로 스크롤 ↘")
TO_HOME = Message(en="Scroll to home ↖", ko="집으로 스크롤 ↖")
OWN_RUN = Message(en="Your code on this grid", ko="이 격자에서 내 코드 실행하기")
PLAY_OWN = Message(en="Run the code that I checked", ko="검사한 코드 실행")
OWN_OUTDATED = Message(
    en="The grid or the code has changed since this run. Run it again.",
    ko="실행한 뒤 격자나 코드가 바뀌었습니다. 다시 실행하세요.",
)
RUNNING_OWN = Message(en="Running it…", ko="실행하는 중…")
OTHER_ROUTES = Message(en="Draw others", ko="다른 경로 뽑기")
DRAIN = Message(en="Clear puddles", ko="물웅덩이 지우기")
PASTE_GRID = Message(en="Paste a grid", ko="격자 붙여 넣기")
PASTE_HINT = Message(
    en="A judge's input, a map of . and #, or rows of 0 and 1",
    ko="채점기 입력, .과 #으로 그린 지도, 0과 1로 된 행렬",
)
TWO_READINGS = Message(
    en="This text can be read in two ways. Which is meant?",
    ko="두 가지로 읽을 수 있는 입력입니다. 어느 쪽인가요?",
)
READING = Message(en="{width}×{height}: {format}", ko="{width}×{height}: {format}")
FLOODED_DIGIT = Message(en="{digit} is a puddle", ko="{digit}이 물웅덩이")
DRAW_IT = Message(en="Draw it", ko="그리기")
SHARE = Message(en="Share", ko="공유")
COPY_LINK = Message(en="Copy link", ko="링크 복사")
COPY_OWN_LINK = Message(en="Copy link (this browser only)", ko="링크 복사 (이 브라우저 전용)")
DOWNLOAD = Message(en="Download the picture as {kind}", ko="그림을 {kind}로 내려받기")
METHODS = Message(en="Five ways to count them", ko="다섯 가지 풀이법")
BROKEN_LINK = Message(
    en="Part of this link could not be read ({part}), so the page shows a sample in its place.",
    ko="링크의 일부({part})를 읽을 수 없어 그 부분은 기본값으로 보여 줍니다.",
)
