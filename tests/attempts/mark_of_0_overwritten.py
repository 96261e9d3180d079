def solution(m, n, puddles):
    dp = [[0] * (m + 1) for _ in range(n + 1)]
    for x, y in puddles:
        dp[y][x] = 0
    dp[0][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            dp[y][x] = dp[y - 1][x] + dp[y][x - 1]
    return dp[n][m] % 1000000007
