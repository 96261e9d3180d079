"""Plans and refusals of `count`."""

from puddlepath.messages.message import Message

MODULUS = Message(en="the modulus", ko="나누는 수")
WAVEFRONT_MODULUS = Message(
    en="the wavefront method needs a modulus up to 2^63, or 2^64; use rows, sparse or auto",
    ko="wavefront 방법은 나누는 수가 2^63 이하이거나 2^64일 때만 쓸 수 있습니다. rows, sparse, auto 중에서 고르세요",
)
NO_NUMBA = Message(
    en="the {method} method needs Numba, which is not installed; use rows, sparse or auto",
    ko="{method} 방법에 필요한 Numba가 설치되어 있지 않습니다. rows, sparse, auto 중에서 고르세요",
)
TOO_SLOW = Message(
    en="too large: counting by {method} would take about {time}, and the limit is an hour. {advice}",
    ko="너무 큽니다: {method} 방법으로 약 {time} 걸리는데 한도는 1시간입니다. {advice}",
)
TOO_BIG = Message(
    en="too large: counting by {method} would need about {needed:,.1f} GB of memory, and {free:,.1f} GB is free. {advice}",
    ko="너무 큽니다: {method} 방법에는 메모리가 약 {needed:,.1f} GB 필요한데 {free:,.1f} GB만 남아 있습니다. {advice}",
)
TRY_AUTO = Message(
    en="Another method can do it: leave the method on auto.",
    ko="다른 방법으로는 셀 수 있습니다. 방법을 auto로 두세요.",
)
TRY_MODULUS = Message(
    en="It can be counted modulo 1,000,000,007.",
    ko="1,000,000,007로 나눈 나머지는 구할 수 있습니다.",
)
TRY_FEWER = Message(
    en="Use fewer puddles, or shorter sides.",
    ko="물웅덩이 수나 변의 길이를 줄이세요.",
)
TRY_BOTH = Message(
    en="Use shorter sides, or fewer puddles and the modulus 1,000,000,007.",
    ko="변의 길이를 줄이거나, 물웅덩이를 줄이고 1,000,000,007로 나눈 나머지를 구하세요.",
)
TRY_SHORTER = Message(en="Use shorter sides.", ko="변의 길이를 줄이세요.")
LONG = Message(
    en="This will take about {time}. Ctrl-C stops it.",
    ko="약 {time} 걸립니다. Ctrl-C로 멈출 수 있습니다.",
)
YEARS = Message(en="{number} years", ko="{number}년")
DAYS = Message(en="{number} days", ko="{number}일")
HOURS = Message(en="{number} hours", ko="{number}시간")
MINUTES = Message(en="{number} minutes", ko="{number}분")
SECONDS = Message(en="{number} s", ko="{number}초")
MILLISECONDS = Message(en="{number} ms", ko="{number} ms")
CHOSEN = Message(
    en="method {method}: the cheapest that can serve this {width:,}×{height:,} grid (puddles: {puddles:,}). Estimates:",
    ko="{method} 방법: {width:,}×{height:,} 격자(물웅덩이 {puddles:,}개)를 셀 수 있는 방법 가운데 가장 빠릅니다. 예상 시간:",
)
FORCED = Message(
    en="method {method}, as asked. Estimates:",
    ko="지정한 대로 {method} 방법을 씁니다. 예상 시간:",
)
SETTLED = Message(
    en="nothing to count: home or school is flooded, or the modulus is 1",
    ko="집이나 학교가 잠겼거나 나누는 수가 1이어서 셀 것이 없음",
)
ROWS = Message(en="plain Python", ko="순수 파이썬")
WHOLE = Message(en="whole binomials", ko="정확한 이항계수")
FACTORIALS = Message(en="factorials in plain Python", ko="순수 파이썬으로 계산한 팩토리얼")
WAVEFRONT = Message(
    en="Numba, load time included; threads: {threads}",
    ko="Numba (불러오는 시간 포함), 스레드 {threads}개",
)
SWEEP = Message(
    en="factorials in Numba, load time included; threads: {threads}",
    ko="Numba로 계산한 팩토리얼 (불러오는 시간 포함), 스레드 {threads}개",
)
PAIRS = Message(
    en="pairs in Numba, load time included; threads: {threads}",
    ko="Numba로 계산한 물웅덩이 쌍 (불러오는 시간 포함), 스레드 {threads}개",
)
NOT_A_CELL = Message(
    en="{name} takes a cell (x, y), not {value}",
    ko="{name}에는 칸 (x, y)가 와야 합니다 (받은 값: {value})",
)
NOT_CELLS = Message(
    en="via takes a list of cells, such as [(2, 3)], not {value}",
    ko="via에는 [(2, 3)] 같은 칸의 목록이 와야 합니다 (받은 값: {value})",
)
OFF_THE_GRID = Message(
    en="{name} {cell} is off the grid: x goes from 1 to {width}, and y from 1 to {height}",
    ko="{name} {cell} 칸은 격자 밖입니다. x는 1부터 {width}까지, y는 1부터 {height}까지입니다",
)
