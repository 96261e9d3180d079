def solution(m, n, puddles):
    dp = [[1] * m for _ in range(n)]
    for x, y in puddles:
        dp[y-1][x-1] = 0
    for i in range(n):
        for j in range(m):
            if (i, j) == (0, 0) or dp[i][j] == 0:
                continue
            total = 0
            if i > 0:
                total += dp[i-1][j]
            if j >= 0:
                total += dp[i][j-1]
            dp[i][j] = total
    return dp[-1][-1] % 1000000007
