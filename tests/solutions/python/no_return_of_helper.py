# expect: wrong no-return
from functools import cache


def solution(m, n, puddles):
    @cache
    def go(x, y):
        if x > m or y > n or [x, y] in puddles:
            return 0
        if (x, y) == (m, n):
            return 1
        return (go(x + 1, y) + go(x, y + 1)) % 1000000007

    go(1, 1)
