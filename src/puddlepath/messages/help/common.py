"""The overview, and the help of the flags that commands share."""

from puddlepath.messages.message import Message

OVERVIEW = Message(
    en="""\
usage: puddlepath COMMAND ...

The right/down routes from home to school, on a grid with puddles.

  count     count the routes, on sides of up to 1e18
  check     find the smallest grid that a solution fails, and name the mistake
  cases     print tests that expose every known mistake
  explain   show five methods step by step, as text, a picture or a page
  routes    list, rank or sample the routes
  heatmap   show where the routes go
  serve     open a page to paste a solution or draw a grid

examples:
  puddlepath count 4 3 2,2          4 columns, 3 rows, a puddle at (2, 2)
  puddlepath check solution.py
  puddlepath explain 4 3 2,2 -o lesson.html

Each command has --help. --lang ko is Korean; --version prints the version.""",
    ko="""\
사용법: puddlepath 명령 ...

물웅덩이가 있는 격자에서 오른쪽과 아래로만 가는 등굣길을 다룹니다.

  count     경로의 수를 셉니다 (한 변 1e18까지)
  check     풀이가 틀리는 가장 작은 격자를 찾고 실수를 알려 줍니다
  cases     알려진 실수를 모두 잡아내는 테스트를 출력합니다
  explain   다섯 가지 풀이법을 글, 그림, 웹 페이지로 보여 줍니다
  routes    경로를 나열하거나 순번을 찾거나 무작위로 뽑습니다
  heatmap   경로가 어디로 지나는지 보여 줍니다
  serve     풀이를 붙여 넣고 격자를 그려 보는 페이지를 엽니다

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
    en='M N [X,Y ...] or M N "[[X,Y],...]" (columns, rows, puddles from 1); or a file; or - for standard input; or the grid\'s text in quotes',
    ko='M N [X,Y ...] 또는 M N "[[X,Y],...]" (가로, 세로, 1부터 세는 물웅덩이 좌표), 파일, 표준 입력(-), 따옴표로 묶은 격자',
)
FORMAT = Message(en="the input format (default: detected)", ko="입력 형식 (기본값: 자동 감지)")
FLOODED = Message(
    en="the digit of a matrix that is a puddle (default: 1)",
    ko="행렬에서 물웅덩이를 뜻하는 숫자 (기본값: 1)",
)
PICTURE = Message(en="write a picture (.svg, .png)", ko="그림(.svg, .png)으로 저장합니다")
