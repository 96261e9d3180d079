"""Legends, and what can go wrong with a picture."""

MESSAGES = {
    "grid": ("A {width}×{height} grid", "{width}×{height} 격자"),
    "home": ("home", "집"),
    "school": ("school", "학교"),
    "puddle": ("puddle", "물웅덩이"),
    "current": ("this step", "현재 칸"),
    "source": ("read by this step", "참조하는 칸"),
    "route": ("current route", "현재 경로"),
    "queued": ("in the queue (the frontier)", "큐에 있는 칸 (탐색 경계)"),
    "padding": ("padding", "여백"),
    "visits": ("times entered", "들어간 횟수"),
    "unused": ("dry, but on no route", "지나는 경로 없음"),
    "bottleneck": ("on every route", "모든 경로가 지남"),
    "corners": ("The grid is too large to show whole; its corners are shown, with ... between.", "격자가 커서 모서리 부분만 보여 줍니다."),
    "subject": ("can only draw a Grid, a Trace or Routes, not {value}", "Grid, Trace, Routes만 그릴 수 있습니다 (받은 값: {value})"),
    "too-many": ("a picture holds at most {most:,} routes; choose fewer", "그림 하나에는 경로를 {most:,}개까지만 그릴 수 있습니다"),
    "no-steps": ("only a Trace has steps", "단계는 Trace에만 있습니다"),
    "no-font": ("PNG needs a font for its text, and none installed has the letters; install one (apt install {package}), or save as .svg", "PNG의 글자를 그릴 글꼴이 없습니다. 글꼴을 설치하거나(apt install {package}) .svg로 저장하세요"),
}  # fmt: skip
