# expect: wrong start-overwritten
def solution(m, n, puddles):
    dp = [[0] * m for _ in range(n)]
    dp[0][0] = 1
    for i in range(n):
        for j in range(m):
            if [j + 1, i + 1] in puddles:
                continue
            up = dp[i - 1][j] if i > 0 else 0
            left = dp[i][j - 1] if j > 0 else 0
            dp[i][j] = (up + left) % 1000000007
    return dp[n - 1][m - 1]
