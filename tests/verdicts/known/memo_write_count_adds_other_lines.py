# See test_verdicts.py.
def solution(m, n, puddles):
    memo = [[0] * (m + 2) for _ in range(n + 2)]
    def onward(r, c):
        if (r, c) == (n, m):
            return 1
        if memo[r][c]:
            return memo[r][c]
        for a, b in ((r, c + 1), (r + 1, c)):
            if a <= n and b <= m and [b, a] not in puddles:
                memo[r][c] += onward(a, b)
        memo[r][c] %= 1_000_000_007
        return memo[r][c]
    return onward(1, 1)
