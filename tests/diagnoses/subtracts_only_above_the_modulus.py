def solution(m, n, puddles):
    MOD = 1000000007
    dp = [[0]*(m+1) for _ in range(n+1)]
    dp[1][1] = 1
    for y in range(1, n+1):
        for x in range(1, m+1):
            if (x, y) == (1, 1) or [x, y] in puddles:
                continue
            v = dp[y-1][x] + dp[y][x-1]
            if v > MOD: v -= MOD
            dp[y][x] = v
    return dp[n][m]
