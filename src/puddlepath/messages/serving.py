"""The local server."""

from puddlepath.messages.message import Message

SERVING = Message(
    en="The page is at that address. Keep it to yourself, since it can run code here. Ctrl-C stops the server.",
    ko="위 주소에서 페이지가 열립니다. 이 컴퓨터에서 코드를 실행할 수 있는 주소이니 남에게 알려 주지 마세요. 끝내려면 Ctrl-C를 누르세요.",
)
BAD_PORT = Message(
    en="--port must be from 0 to {last}, not {value}",
    ko="--port는 0부터 {last}까지여야 합니다 (받은 값: {value})",
)
PORT_BUSY = Message(
    en="port {port} is in use, perhaps by another puddlepath serve; stop that, or pick a free port with --port 0",
    ko="{port}번 포트는 이미 사용 중입니다. 먼저 띄운 puddlepath serve가 있다면 끄고, 아니면 --port 0으로 빈 포트를 고르세요",
)
PORT_REFUSED = Message(
    en="the system does not allow port {port}; pick a free port with --port 0",
    ko="시스템이 {port}번 포트를 허용하지 않습니다. --port 0으로 빈 포트를 고르세요",
)
NO_SECRET = Message(
    en="This tab does not have the server's secret. Open the whole address that puddlepath serve printed.",
    ko="이 탭에는 서버의 비밀 토큰이 없습니다. puddlepath serve가 출력한 주소 전체를 다시 열어 주세요.",
)
BUSY = Message(
    en="{most} checks are running already. Stop one, or wait for it.",
    ko="이미 검사 {most}개가 실행 중입니다. 하나를 중지하거나 끝날 때까지 기다려 주세요.",
)
