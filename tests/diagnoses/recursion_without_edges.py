from functools import lru_cache


def solution(m, n, puddles):
    @lru_cache(None)
    def go(x, y):
        if x == 1 and y == 1:
            return 1
        if [x, y] in puddles:
            return 0
        return (go(x - 1, y) + go(x, y - 1)) % 1000000007
    return go(m, n)
