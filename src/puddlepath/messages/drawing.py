"""Legends, and what can go wrong with a picture."""

from puddlepath.messages.message import Message

GRID = Message(en="A {width}×{height} grid", ko="{width}×{height} 격자")
HOME = Message(en="home", ko="집")
SCHOOL = Message(en="school", ko="학교")
PUDDLE = Message(en="puddle", ko="물웅덩이")
CURRENT = Message(en="this step", ko="현재 칸")
SOURCE = Message(en="read by this step", ko="참조하는 칸")
ROUTE = Message(en="current route", ko="현재 경로")
QUEUED = Message(en="in the queue (the frontier)", ko="큐에 있는 칸 (탐색 경계)")
PADDING = Message(en="padding", ko="패딩")
VISITS = Message(en="times entered", ko="들어간 횟수")
UNUSED = Message(en="dry, but on no route", ko="지나는 경로 없음")
BOTTLENECK = Message(en="on every route", ko="모든 경로가 지남")
CORNERS = Message(
    en="The grid is too large to show whole; some rows or columns are left out.",
    ko="격자가 커서 일부 행이나 열은 생략했습니다.",
)
SUBJECT = Message(
    en="can only draw a Grid, a Trace or Routes, not {value}",
    ko="Grid, Trace, Routes만 그릴 수 있습니다 (받은 값: {value})",
)
TOO_MANY = Message(
    en="a picture holds at most {most:,} routes; choose fewer",
    ko="그림 하나에는 경로를 {most:,}개까지만 그릴 수 있습니다",
)
NO_STEPS = Message(en="only a Trace has steps", ko="단계는 Trace에만 있습니다")
NO_FONT = Message(
    en="a PNG or GIF needs a font for its text, and none installed has the letters; {advice}, or save as .svg",
    ko="PNG와 GIF의 글자를 그릴 글꼴이 없습니다. {advice} .svg로 저장하세요",
)
INSTALL_BY = Message(
    en="install one ({command})",
    ko="글꼴을 설치하거나({command})",
)
INSTALL_FONT = Message(
    en="install the font {font}",
    ko="{font} 글꼴을 설치하거나",
)
