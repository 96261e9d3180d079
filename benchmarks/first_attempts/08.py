def solution(m, n, puddles):
    dp = [[0] * m for _ in range(n)]
    wet = [[False] * m for _ in range(n)]
    for p in puddles:
        wet[p[1]][p[0]] = True
    dp[0][0] = 1
    for i in range(n):
        for j in range(m):
            if wet[i][j]:
                continue
            if j + 1 < m:  # 오른쪽
                dp[i][j+1] = dp[i][j]
            if i + 1 < n:  # 아래
                dp[i+1][j] += dp[i][j]
    return dp[n-1][m-1] % 1000000007
