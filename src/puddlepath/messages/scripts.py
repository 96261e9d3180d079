"""What goes wrong as a Python or JavaScript file loads."""

from puddlepath.messages.message import Message

HINT_COMMAS = Message(
    en="Write a number without commas: 1000000007.",
    ko="숫자는 쉼표 없이 적습니다: 1000000007.",
)
HINT_COLON = Message(
    en="A line that starts a block, such as def, for, if or else, ends in a colon (:).",
    ko="def, for, if, else처럼 블록을 시작하는 줄은 콜론(:)으로 끝나야 합니다.",
)
HINT_INDENT = Message(
    en="Indent the lines of a block alike, with spaces only.",
    ko="같은 블록은 공백만 써서 똑같이 들여쓰세요.",
)
HINT_NO_BODY = Message(
    en="The function has no body: nothing is indented under line {line}. Indent the lines that belong to it, or write them.",
    ko="함수에 본문이 없습니다. {line}번째 줄 아래에 함수의 내용을 들여써서 적으세요.",
)
HINT_NO_BRACES = Message(
    en="The function has no body: write its code between {{ and }} after line {line}.",
    ko="함수에 본문이 없습니다. {line}번째 줄 뒤에 중괄호 {{ }}를 열고 함수의 내용을 적으세요.",
)
HINT_EMPTY_BLOCK = Message(
    en="Nothing is indented under line {line}. Indent the lines that belong to it, or write them.",
    ko="{line}번째 줄 아래에 들여쓴 코드가 없습니다. 그 블록에 들어갈 내용을 들여써서 적으세요.",
)
HINT_TYPING = Message(
    en="Add this line at the top: from typing import {name}",
    ko="맨 위에 이 줄을 추가하세요: from typing import {name}",
)
HINT_FUNCTOOLS = Message(
    en="Add this line at the top: from functools import {name}",
    ko="맨 위에 이 줄을 추가하세요: from functools import {name}",
)
HINT_MODULE = Message(
    en="Add this line at the top: import {name}",
    ko="맨 위에 이 줄을 추가하세요: import {name}",
)
HINT_NOT_HERE = Message(
    en="The function cannot be defined without {name}, which is no standard module. A solution is submitted as one file, so do without it.",
    ko="함수를 정의하는 데 필요한 모듈({name})은 표준 모듈이 아닙니다. 풀이는 파일 하나로 제출하므로 이 모듈 없이 작성하세요.",
)
WRONG_PARAMETERS = Message(
    en="The function is {parameters}, but the judge calls it as {call}. Give it the parameters of the judge's template.",
    ko="함수가 {parameters} 꼴인데 채점기는 {call} 꼴로 호출합니다. 매개변수를 기본 코드와 똑같이 쓰세요.",
)
NEEDS_LINE = Message(
    en="{name} cannot be defined without line {line}, which reads input or does not end. The judge gives no input: it calls {call}.",
    ko="{name} 함수를 정의하려면 {line}번째 줄이 필요한데, 이 줄은 입력을 읽거나 끝나지 않습니다. 채점기는 입력을 주지 않고 {call} 함수를 호출합니다.",
)
ASIDE_INPUT = Message(
    en="Line {line} reads input, so it was set aside. Remove it, and any line that depends on it, before submitting.",
    ko="{line}번째 줄은 입력을 읽기 때문에 빼고 실행했습니다. 제출 전에 이 줄과 그 결과를 쓰는 줄을 지우세요.",
)
ASIDE_THROWS = Message(
    en="Line {line} fails with {error}, so the rest ran without it. The judge would stop there: fix or remove it before submitting.",
    ko="{line}번째 줄은 오류({error})가 나서 빼고 실행했습니다. 채점기는 여기서 멈추니 제출 전에 고치거나 지우세요.",
)
THROWS_INSIDE = Message(
    en="Line {line} fails with {error}, in a call that the file itself makes as it loads. The judge would stop there.",
    ko="파일을 불러올 때 실행되는 호출 도중에 {line}번째 줄에서 오류({error})가 납니다. 채점기는 여기서 멈춥니다.",
)
ASIDE_REFUSED = Message(
    en="Line {line} was refused, so the rest ran without it: a solution may write only in its own temporary folder, and may not reach the network or other programs. Remove it before submitting.",
    ko="{line}번째 줄은 puddlepath가 막아서 빼고 실행했습니다. 풀이는 자기 임시 폴더에만 쓸 수 있고, 네트워크나 다른 프로그램에는 접근할 수 없습니다. 제출 전에 지우세요.",
)
ASIDE_ENDS = Message(
    en="Line {line} ran out of time or memory, so it was set aside. Remove it, and any line that depends on it, before submitting.",
    ko="{line}번째 줄은 시간이나 메모리를 다 써서 빼고 실행했습니다. 제출 전에 이 줄과 그 결과를 쓰는 줄을 지우세요.",
)
OWN_CALL = Message(
    en="Line {line} calls {name} as the file loads, here and on the judge, and what that call leaves in a global spoils the next. Without it, this input gets the right answer. Remove it before submitting.",
    ko="{line}번째 줄이 파일을 불러올 때 {name} 함수를 먼저 호출하고, 그때 전역 변수에 남은 값이 다음 호출을 망칩니다. 채점기에서도 마찬가지입니다. 이 줄을 빼면 이 입력에서 정답이 나오니 제출 전에 지우세요.",
)
AS_PYTHON_2 = Message(
    en="This looks like Python 2, so it was run on Python 3 with Python 2's print, xrange, range and /, which drops the remainder of whole numbers. On the judge, choose Python, not Python3.",
    ko="Python 2 코드로 보여서, Python 3에서 Python 2의 print, xrange, range와 /(정수끼리는 몫)를 적용해 실행했습니다. 채점기에서는 Python3가 아니라 Python을 고르세요.",
)
AS_PYTHON_3 = Message(
    en="It was run as Python 3, where the / on line {line} gives a float. The judge's other choice, Python, is Python 2, where / between whole numbers drops the remainder.",
    ko="Python 3로 실행했으므로 {line}번째 줄의 /는 실수 나눗셈입니다. 채점기에서 Python(Python 2)을 고르면 정수끼리의 /는 몫이 됩니다.",
)
HINT_PRINT = Message(
    en="That print is Python 2's, and only Python 3 is here. Remove it, or write print(...).",
    ko="Python 2의 print 문인데 여기서는 Python 3로 실행합니다. 지우거나 print(...)로 쓰세요.",
)
EXPORT = Message(
    en="Remove import and export before submitting.",
    ko="제출 전에 import와 export를 지우세요.",
)

NOT_ONLY_TYPES = Message(
    en="no verdict: TypeScript is run here by removing its types, and line {line} has more than a type ({code}). {cure}",
    ko="판정하지 못했습니다. TypeScript는 타입만 지우고 실행하는데, {line}번째 줄은 타입만 지워서는 실행할 수 없습니다 ({code}). {cure}",
)
FOR_AN_ENUM = Message(en="Write a const object instead", ko="const 객체로 바꿔 주세요")
AS_IN_JAVASCRIPT = Message(
    en="Write it as plain JavaScript would", ko="JavaScript 문법으로 바꿔 주세요"
)
UNREADABLE_TYPESCRIPT = Message(
    en="no verdict: the TypeScript from line {line} on could not be read, so its types could not be removed. Look there and below for a bracket that is missing or left over",
    ko="판정하지 못했습니다. {line}번째 줄부터 TypeScript를 읽을 수 없어 타입을 지우지 못했습니다. 그 줄과 아래에 빠지거나 남는 괄호가 있는지 보세요",
)
