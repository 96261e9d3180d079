"""The help of `puddlepath serve`."""

from puddlepath.messages.message import Message

DESCRIPTION = Message(
    en="Open a page on which to paste a solution or draw a grid. Only this computer can reach it.",
    ko="풀이를 붙여 넣거나 격자를 그려 볼 수 있는 페이지를 엽니다. 이 컴퓨터에서만 접속할 수 있습니다.",
)
EXAMPLES = Message(
    en="""\
examples:
  puddlepath serve
  puddlepath serve --port 0 --no-browser""",
    ko="""\
예:
  puddlepath serve
  puddlepath serve --port 0 --no-browser""",
)
PORT = Message(
    en="the port (default: %(default)s); 0 picks a free one",
    ko="포트 (기본값: %(default)s). 0이면 비어 있는 포트를 고릅니다",
)
NO_BROWSER = Message(en="only print the address", ko="브라우저를 열지 않고 주소만 출력합니다")
