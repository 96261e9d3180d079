"""Why a check cannot start, and why a file is passed over."""

from puddlepath.messages.message import Message

NOT_FILE = Message(
    en="expected a file name, not {value}",
    ko="파일 이름이 필요합니다 (받은 값: {value})",
)
BAD_LIMIT = Message(
    en="the time limit must be a number of seconds above 0, not {value}",
    ko="시간 제한은 0보다 큰 초 단위 숫자여야 합니다 (받은 값: {value})",
)
LANGUAGE = Message(
    en="only {suffixes} files can be checked; name the language with --as if it is one of these, or else start it with --run",
    ko="{suffixes} 파일만 검사할 수 있습니다. 확장자만 다르다면 --as로 언어를 지정하고, 다른 언어라면 --run을 쓰세요",
)
NO_FILES = Message(
    en="{name}: this folder holds no solution (looked in {suffixes} files)",
    ko="{name}: 이 폴더에는 풀이가 없습니다 (찾아본 파일: {suffixes})",
)
NOT_CODE = Message(
    en="expected the code as a string, not {value}",
    ko="코드를 문자열로 넘겨 주세요 (받은 값: {value})",
)
CODE_FOR_FILE = Message(
    en="check takes a file's name; for the code itself, use check_code",
    ko="check에는 파일 이름을 넘깁니다. 코드를 직접 넘기려면 check_code를 쓰세요",
)
UNKNOWN_PROBLEM = Message(
    en="there is no problem {value} here. Only these can be checked, and no others: {known}",
    ko="검사할 수 없는 문제입니다: {value}. 검사할 수 있는 문제는 이것뿐입니다: {known}",
)
CONTRADICTS = Message(
    en="this code defines {call}, so it is for {found}, not {asked}; leave out --problem, or give --problem {found}",
    ko="{call} 함수가 있으므로 {asked} 풀이가 아니라 {found} 풀이입니다. --problem을 빼거나 --problem {found} 옵션을 쓰세요",
)
SEVERAL_PROBLEMS = Message(
    en="this code solves several problems ({ids}); choose one with --problem",
    ko="여러 문제의 풀이가 들어 있습니다 ({ids}). --problem으로 하나를 고르세요",
)
UNKNOWN_LANGUAGE = Message(
    en="{value} is not a language that can be checked; choose from {known}",
    ko="검사할 수 없는 언어입니다: {value}. {known} 중에서 고르세요",
)
PAGE_OF_ONE = Message(
    en="a page (.html) shows one solution, but {number} were given; name one file, or write Markdown (.md)",
    ko="페이지(.html)에는 풀이를 하나만 담을 수 있는데 {number}개를 받았습니다. 파일을 하나만 적거나 Markdown(.md)으로 저장하세요",
)
WORKER_LOST = Message(
    en="a process that was checking files was killed; set {variable}=1 to check them one at a time",
    ko="검사하던 프로세스가 강제로 종료되었습니다. {variable}=1로 설정하면 한 파일씩 검사합니다",
)

# Pasted code, posts and notebooks
PASTE = Message(
    en="Paste the code, then press Enter and Ctrl-D.",
    ko="코드를 붙여 넣고 Enter, Ctrl-D를 차례로 누르세요.",
)
PASTE_WINDOWS = Message(
    en="Paste the code, then press Enter, Ctrl-Z and Enter.",
    ko="코드를 붙여 넣고 Enter, Ctrl-Z, Enter를 차례로 누르세요.",
)
EMPTY = Message(
    en="it is empty: there is no code to check",
    ko="내용이 비어 있어 검사할 코드가 없습니다",
)
NO_SOLUTION = Message(
    en="this text is not a solution: it defines no function solution, uniquePaths or uniquePathsWithObstacles",
    ko="풀이 코드가 아닙니다. solution, uniquePaths, uniquePathsWithObstacles 함수가 없습니다",
)
UNSURE = Message(
    en="unsure which language this is ({candidates}); name it with --as, or with language= in Python",
    ko="어떤 언어인지 확실하지 않습니다 ({candidates}). --as로 지정해 주세요 (Python에서는 language=)",
)
CANNOT_RUN = Message(
    en="this looks like {language}, and only {known} are run as they are",
    ko="{language} 코드로 보입니다. 그대로 실행할 수 있는 언어는 {known}뿐입니다",
)
NO_BLOCK = Message(
    en="no fenced code block (```) defines solution, uniquePaths or uniquePathsWithObstacles",
    ko="solution, uniquePaths, uniquePathsWithObstacles 함수가 들어 있는 코드 블록(```)이 없습니다",
)
ONLY_TEMPLATE = Message(
    en="it holds only the empty template, so there is no solution to check",
    ko="비어 있는 기본 코드만 있어서 검사할 풀이가 없습니다",
)
OTHER_NAME = Message(
    en="it has no function with the name that the judge calls",
    ko="채점기가 호출하는 이름의 함수가 없습니다",
)
ONLY_A_PART = Message(
    en="it gives no answer, so it seems to be only a part of a solution",
    ko="답을 내놓는 부분이 없어 풀이의 일부로 보입니다",
)
BLOCK_NOT_RUN = Message(
    en="The code on line {line} was not checked: {why}.",
    ko="{line}번째 줄의 코드는 검사하지 않았습니다: {why}.",
)
SEVERAL_SOLUTIONS = Message(
    en="The post has {number} solutions:",
    ko="글에 풀이가 {number}개 있습니다:",
)
ONE_OF_SEVERAL = Message(
    en="- line {line}, {language}: {verdict}",
    ko="- {line}번째 줄, {language}: {verdict}",
)
WITH_MISTAKES = Message(en="{verdict} ({mistakes})", ko="{verdict} ({mistakes})")
REST_IS_ABOUT = Message(
    en="The rest is about the one that starts on line {line}.",
    ko="아래는 {line}번째 줄에서 시작하는 풀이의 결과입니다.",
)
ONLY_THE_REGION = Message(
    en="Only lines {first} to {last} were checked, since your editor's plug-in submits only the region that is marked there.",
    ko="편집기 플러그인은 표시된 영역만 제출하므로 {first}~{last}번째 줄만 검사했습니다.",
)
DEFINED_AGAIN = Message(
    en="The file holds {number} solutions, on lines {lines}. The judge takes one: keep it, and remove the rest or comment them out.",
    ko="파일에 풀이가 {number}개 있습니다({lines}번째 줄). 채점기는 하나만 받으니, 하나만 남기고 나머지는 지우거나 주석으로 바꾸세요.",
)
BROKEN_CELL = Message(
    en="Cell {cell} has a syntax error, so the rest ran without it.",
    ko="{cell}번째 셀은 문법 오류가 있어서 빼고 실행했습니다.",
)
FAILS_IN_A_NOTEBOOK = Message(
    en="Line {line} fails here with {error}, so the rest ran without it. Leave it out when you submit.",
    ko="{line}번째 줄은 여기서 오류({error})가 나서 빼고 실행했습니다. 제출할 때는 이 줄을 빼세요.",
)
TOO_MUCH_FAILS = Message(
    en="too many of the notebook's lines fail or run for long here; copy the solution's cells to a file, and check that",
    ko="노트북에 오류가 나거나 오래 걸리는 줄이 너무 많습니다. 풀이가 있는 셀만 파일로 옮겨서 검사하세요",
)
DAMAGED_NOTEBOOK = Message(
    en="the notebook is damaged at line {line} of its JSON; save it again from Jupyter or Colab",
    ko="노트북 파일의 JSON이 {line}번째 줄에서 깨져 있습니다. Jupyter나 Colab에서 다시 저장해 주세요",
)
NOT_NOTEBOOK = Message(
    en="this is not a notebook with cells; save it again from Jupyter or Colab",
    ko="셀이 들어 있는 노트북 파일이 아닙니다. Jupyter나 Colab에서 다시 저장해 주세요",
)
IN_CELL = Message(
    en="Cell {cell}: {note}",
    ko="{cell}번째 셀: {note}",
)

# Other problems and other languages
ANOTHER_FUNCTION = Message(
    en="Its function is {call}, so it seems to solve another problem.",
    ko="함수가 {call} 꼴이어서 다른 문제의 풀이로 보입니다.",
)
TWO_SIDES = Message(
    en="Its function is {call}, with two sides and no puddles, so it looks like LeetCode 62. To check it as that, name it uniquePaths.",
    ko="함수가 {call} 꼴로, 두 변만 받고 물웅덩이는 받지 않아 LeetCode 62번 풀이로 보입니다. 그 문제로 검사하려면 함수 이름을 uniquePaths로 바꾸세요.",
)
KNOWN_PROBLEMS = Message(
    en="Only these problems can be checked: {known}.",
    ko="검사할 수 있는 문제는 이것뿐입니다: {known}.",
)
ANOTHER_NUMBER = Message(
    en="Its path has the number of another problem.",
    ko="경로에 다른 문제의 번호가 있습니다.",
)
NOT_THAT_LANGUAGE = Message(
    en="its name and its code show {found}, but --as asks for {asked}; leave out --as",
    ko="파일 이름과 코드는 {found}인데 --as로는 {asked} 언어를 지정했습니다. --as를 빼세요",
)
NO_DEFINITION = Message(
    en="It defines no function named solution, uniquePaths or uniquePathsWithObstacles.",
    ko="solution, uniquePaths, uniquePathsWithObstacles 함수가 없는 파일입니다.",
)
MAY_BE_ANOTHER = Message(
    en="This file may solve another problem. It was checked as 등굣길 (Programmers 42898), whose function is solution(m, n, puddles).",
    ko="다른 문제의 풀이일 수도 있습니다. 등굣길(프로그래머스 42898)의 solution(m, n, puddles)로 보고 검사했습니다.",
)
NOTHING_CHECKED = Message(
    en="nothing was checked: no file is a solution to this problem in a language that can be run",
    ko="검사한 파일이 없습니다. 실행할 수 있는 언어로 쓴 이 문제의 풀이를 찾지 못했습니다",
)
LOOKS_LIKE = Message(
    en="It was run as {chosen}, but it looks like {other}. If it is, say so with --as.",
    ko="{chosen} 코드로 실행했지만 {other} 코드처럼 보입니다. 그렇다면 --as로 알려 주세요.",
)
NOT_A_SOURCE_FILE = Message(
    en="a {suffix} file cannot be checked; take the code out of it, and hand that in as a file of its own",
    ko="{suffix} 파일은 검사할 수 없습니다. 안에 든 코드를 꺼내 소스 파일로 제출하세요",
)
FILE_OR_FOLDER = Message(
    en="{name}: for a folder, end the name with a slash ({name}/); a file's name ends in one of {suffixes}",
    ko="{name}: 폴더에 저장하려면 이름 끝에 빗금을 붙이세요 ({name}/). 파일 이름은 {suffixes} 중 하나로 끝나야 합니다",
)
