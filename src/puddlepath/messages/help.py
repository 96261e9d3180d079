"""The text of --help."""

from puddlepath.messages.message import Message

OVERVIEW = Message(
    en="""\
usage: puddlepath COMMAND ...

The right/down routes from home to school, on a grid with puddles.

  count     count the routes, on sides of up to 10^18
  check     find the smallest grid that a solution fails, and name the mistake
  cases     print tests that expose every known mistake
  explain   show five methods step by step, as text, a picture or a page
  routes    list, rank or sample the routes
  heatmap   show where the routes go

examples:
  puddlepath count 4 3 2,2          4 columns, 3 rows, a puddle at (2, 2)
  puddlepath check solution.py
  puddlepath explain 4 3 2,2 -o lesson.html

Each command has --help. --lang ko is Korean; --version prints the version.""",
    ko="""\
사용법: puddlepath 명령 ...

물웅덩이가 있는 격자에서 오른쪽과 아래로만 가는 등굣길을 다룹니다.

  count     경로의 수를 셉니다 (한 변 10^18까지)
  check     풀이가 틀리는 가장 작은 격자를 찾고 실수를 알려 줍니다
  cases     알려진 실수를 모두 잡아내는 테스트를 출력합니다
  explain   다섯 가지 풀이법을 글, 그림, 웹 페이지로 보여 줍니다
  routes    경로를 나열하거나 순번을 찾거나 무작위로 뽑습니다
  heatmap   경로가 어디로 지나는지 보여 줍니다

예:
  puddlepath count 4 3 2,2          가로 4, 세로 3, 물웅덩이 (2, 2)
  puddlepath check 등굣길.py
  puddlepath explain 4 3 2,2 -o lesson.html

명령마다 --help가 있습니다. 영어는 --lang en, 버전은 --version입니다.""",
)
HELP = Message(en="show this help", ko="이 도움말을 보여 줍니다")
VERSION = Message(en="show the version", ko="버전을 보여 줍니다")
LANG = Message(en="the language (default: from the locale)", ko="언어 (기본값: 로캘을 따름)")
JSON = Message(
    en="print JSON; counts are decimal strings",
    ko="JSON으로 출력합니다. 경로 수는 10진 문자열입니다",
)
GRID = Message(
    en="M N [X,Y ...] or M N '[[X,Y],...]' (columns, rows, puddles from 1); or a file; or - for standard input; or the grid's text in quotes",
    ko="M N [X,Y ...] 또는 M N '[[X,Y],...]' (가로, 세로, 1부터 세는 물웅덩이 좌표), 파일, 표준 입력(-), 따옴표로 묶은 격자",
)
FORMAT = Message(en="the input format (default: detected)", ko="입력 형식 (기본값: 자동 감지)")
COUNT = Message(
    en="Count the routes from home (1, 1) to school (M, N), modulo 1,000,000,007.",
    ko="집 (1, 1)에서 학교 (M, N)까지 가는 경로의 수를 1,000,000,007로 나눈 나머지를 구합니다.",
)
COUNT_EXAMPLES = Message(
    en="""\
examples:
  puddlepath count 4 3 2,2               the judge's sample: 4
  puddlepath count '4, 3, [[2, 2]]'      the same, pasted
  puddlepath count map.txt               rows of . and #
  puddlepath count 100 100 --exact       all 59 digits
  puddlepath count 10^18 10^18 --mod 998244353""",
    ko="""\
예:
  puddlepath count 4 3 2,2               문제의 예제: 4
  puddlepath count '4, 3, [[2, 2]]'      붙여 넣은 같은 예제
  puddlepath count map.txt               . 과 # 로 그린 지도
  puddlepath count 100 100 --exact       59자리 전부
  puddlepath count 10^18 10^18 --mod 998244353""",
)
MOD = Message(
    en="another modulus, such as 10007 or 2^64",
    ko="다른 나누는 수 (예: 10007, 2^64)",
)
EXACT = Message(en="the exact count, with no modulus", ko="나머지가 아닌 정확한 값")
COUNT_METHOD = Message(
    en="force a method (default: the cheapest)",
    ko="계산 방법 지정 (기본값: 가장 빠른 방법)",
)
THREADS = Message(
    en="use at most T threads (default: every core)",
    ko="스레드를 T개까지만 씁니다 (기본값: 모든 코어)",
)
VERBOSE = Message(
    en="say which method was chosen, and why", ko="어떤 방법을 왜 골랐는지 알려 줍니다"
)
CHECK = Message(
    en="""\
Run solutions in Python, Java, C++ or JavaScript on some 2,000 legal inputs.
On a failure, show the smallest failing grid and name the mistake.

This is not a sandbox: the file runs with your rights. Check only code you trust.""",
    ko="""\
Python, Java, C++, JavaScript 풀이를 조건에 맞는 입력 2,000여 개로 실행합니다.
틀리면 가장 작은 반례를 보여 주고 어떤 실수인지 알려 줍니다.

샌드박스가 아닙니다. 파일은 내 권한으로 실행되니 믿을 수 있는 코드만 검사하세요.""",
)
CHECK_EXAMPLES = Message(
    en="""\
examples:
  puddlepath check solution.py
  puddlepath check homework/             a row per file, and a tally by mistake

exit status: 0 all passed, 1 a solution failed, 2 a file could not be read,
3 a compiler is missing""",
    ko="""\
예:
  puddlepath check 등굣길.java
  puddlepath check 숙제/                 파일마다 한 줄, 그리고 실수별 집계

종료 코드: 0 모두 통과, 1 틀린 풀이 있음, 2 읽을 수 없는 파일, 3 컴파일러 없음""",
)
FILES = Message(
    en="solutions (.py .java .cpp .cc .js), or folders of them",
    ko="풀이 파일(.py .java .cpp .cc .js) 또는 폴더",
)
TIME_LIMIT = Message(
    en="CPU seconds allowed for one input (default: 1)",
    ko="입력 하나에 허용하는 CPU 시간(초) (기본값: 1)",
)
CASES = Message(
    en="Print legal tests, with answers, that together expose every known mistake.",
    ko="알려진 실수를 모두 잡아내는, 조건에 맞는 테스트와 정답을 출력합니다.",
)
CASES_EXAMPLES = Message(
    en="""\
examples:
  puddlepath cases
  puddlepath cases --json > tests.jsonl""",
    ko="""\
예:
  puddlepath cases
  puddlepath cases --json > tests.jsonl""",
)
EXPLAIN = Message(
    en="Show how a method fills its table, step by step.",
    ko="풀이법이 표를 어떻게 채우는지 한 단계씩 보여 줍니다.",
)
EXPLAIN_EXAMPLES = Message(
    en="""\
examples:
  puddlepath explain 4 3 2,2                       the finished table
  puddlepath explain 4 3 2,2 --method memo --step 7
  puddlepath explain 100 100 --compare             why brute force never ends
  puddlepath explain 4 3 2,2 -o table.png          a picture
  puddlepath explain 4 3 2,2 -o lesson.html        a page with all five methods""",
    ko="""\
예:
  puddlepath explain 4 3 2,2                       완성된 표
  puddlepath explain 4 3 2,2 --method memo --step 7
  puddlepath explain 100 100 --compare             완전 탐색이 끝나지 않는 이유
  puddlepath explain 4 3 2,2 -o table.png          그림
  puddlepath explain 4 3 2,2 -o lesson.html        다섯 풀이법을 담은 웹 페이지""",
)
EXPLAIN_METHOD = Message(
    en="the method to show (default: bottom-up)",
    ko="보여 줄 풀이법 (기본값: bottom-up)",
)
STEP = Message(en="show the state after N steps", ko="N단계까지 진행한 상태를 보여 줍니다")
COMPARE = Message(
    en="set the five methods' work side by side",
    ko="다섯 풀이법의 계산량을 비교합니다",
)
EXPLAIN_OUTPUT = Message(
    en="write a picture (.svg, .png) or a page (.html)",
    ko="그림(.svg, .png)이나 웹 페이지(.html)로 저장합니다",
)
ROUTES = Message(
    en="List the routes as strings of D (down) and R (right), in string order.",
    ko="경로를 D(아래)와 R(오른쪽)의 문자열로 사전순으로 나열합니다.",
)
ROUTES_EXAMPLES = Message(
    en="""\
examples:
  puddlepath routes 4 3 2,2                        the first 20
  puddlepath routes 100 100 --nth 10^50
  puddlepath routes 4 3 2,2 --index RRDRD
  puddlepath routes 12 9 --sample 3 --seed 1 -o routes.svg""",
    ko="""\
예:
  puddlepath routes 4 3 2,2                        처음 20개
  puddlepath routes 100 100 --nth 10^50
  puddlepath routes 4 3 2,2 --index RRDRD
  puddlepath routes 12 9 --sample 3 --seed 1 -o routes.svg""",
)
LIMIT = Message(
    en="list the first K (default: 20); 0 lists them all",
    ko="처음 K개를 나열합니다 (기본값: 20). 0이면 전부",
)
NTH = Message(
    en="the route at index I, from 0; -1 is the last",
    ko="0부터 세어 I번째 경로. -1은 마지막 경로",
)
INDEX = Message(en="the index of a route, from 0", ko="경로의 순번 (0부터)")
SAMPLE = Message(en="draw K routes, exactly uniformly", ko="경로 K개를 똑같은 확률로 뽑습니다")
SEED = Message(en="make --sample repeatable", ko="--sample의 결과를 재현할 수 있게 합니다")
OUTPUT = Message(en="write a picture (.svg, .png)", ko="그림(.svg, .png)으로 저장합니다")
HEATMAP = Message(
    en="Show each cell's share of the routes, and the cells that every route passes.",
    ko="칸마다 지나는 경로의 비율과 모든 경로가 지나는 길목을 보여 줍니다.",
)
HEATMAP_EXAMPLES = Message(
    en="""\
examples:
  puddlepath heatmap 4 3 2,2
  puddlepath heatmap map.txt -o heat.png""",
    ko="""\
예:
  puddlepath heatmap 4 3 2,2
  puddlepath heatmap map.txt -o heat.png""",
)
