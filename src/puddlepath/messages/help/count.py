"""The help of `puddlepath count`."""

from puddlepath.messages.message import Message

DESCRIPTION = Message(
    en="Count the routes from home (1, 1) to school (M, N), modulo 1,000,000,007.",
    ko="집 (1, 1)에서 학교 (M, N)까지 가는 경로의 수를 1,000,000,007로 나눈 나머지를 구합니다.",
)
EXAMPLES = Message(
    en="""\
examples:
  puddlepath count 4 3 2,2               the judge's sample: 4
  puddlepath count "4, 3, [[2, 2]]"      the same, pasted
  puddlepath count map.txt               rows of . and #
  puddlepath count 100 100 --exact       all 59 digits
  puddlepath count 01.in --problem cses-1078
  puddlepath count 1e18 1e18 --mod 998244353""",
    ko="""\
예:
  puddlepath count 4 3 2,2               문제의 예제: 4
  puddlepath count "4, 3, [[2, 2]]"      붙여 넣은 같은 예제
  puddlepath count map.txt               . 과 # 로 그린 지도
  puddlepath count 100 100 --exact       59자리 전부
  puddlepath count 01.in --problem cses-1078
  puddlepath count 1e18 1e18 --mod 998244353""",
)
PROBLEM = Message(
    en="use the format and the modulus of a judge's problem, such as atcoder-dp-h",
    ko="그 문제의 입력 형식과 나누는 수를 씁니다 (예: atcoder-dp-h)",
)
MOD = Message(
    en="another modulus, such as 10007 or 1e9+9",
    ko="다른 나누는 수 (예: 10007, 1e9+9)",
)
EXACT = Message(
    en="the exact count, with no modulus (the default for LeetCode's obstacleGrid)",
    ko="나머지가 아닌 정확한 값 (LeetCode의 obstacleGrid는 기본값)",
)
METHOD = Message(
    en="force a method (default: the cheapest)",
    ko="계산 방법 지정 (기본값: 가장 빠른 방법)",
)
THREADS = Message(
    en="use at most T threads (default: every core)",
    ko="스레드를 T개까지만 씁니다 (기본값: 모든 코어)",
)
VERBOSE = Message(
    en="say which method was chosen, and why", ko="어떤 방법을 왜 골랐는지 알려 줍니다"
)
START = Message(en="count from this cell, in place of home", ko="집 대신 이 칸에서 출발합니다")
END = Message(en="count to this cell, in place of school", ko="학교 대신 이 칸에 도착합니다")
VIA = Message(
    en="count only the routes through this cell; it may be repeated",
    ko="이 칸을 지나는 경로만 셉니다. 여러 번 쓸 수 있습니다",
)
