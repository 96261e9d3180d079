from functools import lru_cache

def solution(m, n, puddles):
    mod = 10^9 + 7

    @lru_cache(None)
    def count(x, y):
        if x > m or y > n or [x, y] in puddles:
            return 0
        if (x, y) == (m, n):
            return 1
        return (count(x+1, y) + count(x, y+1)) % mod

    return count(1, 1)
