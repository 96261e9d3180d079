import sys
from functools import lru_cache

sys.setrecursionlimit(10**6)


def solution(m, n, puddles):
    div = 100000007
    wet = set(map(tuple, puddles))

    @lru_cache(maxsize=None)
    def paths(x, y):
        if (x, y) in wet or x == 0 or y == 0:
            return 0
        if (x, y) == (1, 1):
            return 1
        total = paths(x - 1, y) + paths(x, y - 1)
        return total % div

    return paths(m, n)
