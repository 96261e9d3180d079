# expect: wrong puddles-ignored
def solution(m, n, puddles):
    dp = [[0] * m for _ in range(n)]
    dp[0][0] = 1
    for i in range(n):
        for j in range(m):
            if (j + 1, i + 1) in puddles or (i == 0 and j == 0):
                continue
            dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000000007
    return dp[-1][-1]
