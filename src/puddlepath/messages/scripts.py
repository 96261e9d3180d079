"""What goes wrong as a Python or JavaScript file loads."""

from puddlepath.messages.message import Message

HINT_COMMAS = Message(
    en="Write a number without commas: 1000000007.",
    ko="숫자는 쉼표 없이 적습니다: 1000000007.",
)
HINT_INDENT = Message(
    en="Indent the lines of a block alike, with spaces only.",
    ko="같은 블록은 공백만 써서 똑같이 들여쓰세요.",
)
ASIDE_INPUT = Message(
    en="Line {line} reads input, so it was set aside. Remove it before submitting.",
    ko="{line}번째 줄은 입력을 읽기 때문에 빼고 실행했습니다. 제출 전에 지우세요.",
)
ASIDE_THROWS = Message(
    en="Line {line} fails with {error}, so the rest ran without it. The judge would stop there: fix or remove it before submitting.",
    ko="{line}번째 줄은 오류({error})가 나서 빼고 실행했습니다. 채점기는 여기서 멈추니 제출 전에 고치거나 지우세요.",
)
ASIDE_ENDS = Message(
    en="Line {line} did not end in time, so it was set aside. Remove it before submitting.",
    ko="{line}번째 줄은 제시간에 끝나지 않아 빼고 실행했습니다. 제출 전에 지우세요.",
)
OWN_CALL = Message(
    en="Line {line} calls solution as the file loads, here and on the judge, and any global that it changes stays changed. Remove it before submitting.",
    ko="{line}번째 줄은 파일을 불러올 때 solution을 호출합니다. 채점기에서도 실행되며 그때 바뀐 전역 변수는 그대로 남습니다. 제출 전에 지우세요.",
)
EXPORT = Message(
    en="Remove import and export before submitting.",
    ko="제출 전에 import와 export를 지우세요.",
)
