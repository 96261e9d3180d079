"""The help of `puddlepath check`."""

from puddlepath.messages.message import Message

DESCRIPTION = Message(
    en="""\
Run solutions in Python, Java, C++, JavaScript or TypeScript on some 2,000 legal
inputs. On a failure, show the smallest failing grid and name each mistake.

A solution runs in a temporary folder, without your environment variables.
That guards against accidents, and not against code that means harm.""",
    ko="""\
Python, Java, C++, JavaScript, TypeScript 풀이를 조건에 맞는 입력 2,000여 개로
실행합니다. 틀리면 가장 작은 반례를 보여 주고 어떤 실수인지 알려 줍니다.

풀이는 내 환경 변수 없이 임시 폴더에서 실행됩니다.
실수로 인한 사고는 막지만, 악의적인 코드까지 막지는 못합니다.""",
)
EXAMPLES = Message(
    en="""\
examples:
  puddlepath check solution.py
  puddlepath check solution.py --fix     also show how to mend it
  puddlepath check -                     paste the code
  puddlepath check homework/             a row per file, and a tally by mistake
  puddlepath check homework/ -o feedback/   a report for each member
  puddlepath check grid.cpp --problem cses-1638
  puddlepath check --run "ruby grid.rb" --problem atcoder-dp-h

exit status: 0 all passed, 1 a solution failed, 2 a file could not be read or
nothing was checked, 3 a compiler is missing""",
    ko="""\
예:
  puddlepath check 등굣길.java
  puddlepath check 등굣길.java --fix     고치는 방법까지 보기
  puddlepath check -                     코드를 붙여 넣어 검사
  puddlepath check 숙제/                 파일마다 한 줄, 그리고 실수별 집계
  puddlepath check 숙제/ -o 피드백/      파일마다 보고서 하나
  puddlepath check grid.cpp --problem cses-1638
  puddlepath check --run "ruby grid.rb" --problem atcoder-dp-h

종료 코드: 0 모두 통과, 1 틀린 풀이 있음, 2 파일을 읽을 수 없거나 검사한
파일이 없음, 3 컴파일러 없음""",
)
FILES = Message(
    en="solutions (.py .java .cpp .cc .js .ts .txt .ipynb .md), folders of them, or - for standard input",
    ko="풀이 파일(.py .java .cpp .cc .js .ts .txt .ipynb .md), 폴더, 또는 표준 입력을 뜻하는 -",
)
TIME_LIMIT = Message(
    en="CPU seconds allowed for one input (default: the judge's limit, or 1)",
    ko="입력 하나에 허용하는 CPU 시간(초) (기본값: 그 문제의 제한, 없으면 1)",
)
FIX = Message(
    en="also show the smallest change found that mends it; the file is not changed",
    ko="찾아낸 가장 작은 수정도 보여 줌 (파일은 바꾸지 않음)",
)
AS = Message(
    en="python, java, cpp, javascript or typescript (default: from the file's name, or from the code)",
    ko="python, java, cpp, javascript, typescript 중 하나 (기본값: 파일 이름이나 코드를 보고 판단)",
)
PROBLEM = Message(
    en="the judge's problem (default: leetcode-62 or leetcode-63 by the method's name, else programmers-42898)",
    ko="채점 기준으로 삼을 문제 (기본값: 메서드 이름이 맞으면 leetcode-62나 leetcode-63, 아니면 programmers-42898)",
)
RUN = Message(
    en="in place of files, the command that starts a program in any language; needs --problem",
    ko="파일 대신, 프로그램을 실행하는 명령 (언어 무관, --problem 필요)",
)
OUTPUT = Message(
    en="also write the results as Markdown (.md), a replay of one solution's run (.html), the fix (.patch), or a site with a report for each file (a folder, such as out/)",
    ko="결과를 Markdown(.md)으로, 풀이 하나의 실행 과정을 페이지(.html)로, 수정 내용을 패치(.patch)로, 파일별 보고서를 폴더(예: out/)로도 저장",
)
