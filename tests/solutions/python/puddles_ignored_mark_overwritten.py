# expect: wrong puddles-ignored
def solution(m, n, puddles):
    dp = [[1] * m for _ in range(n)]
    for x, y in puddles:
        dp[y - 1][x - 1] = 0
    for i in range(n):
        for j in range(m):
            dp[i][j] = dp[i - 1][j] + dp[i][j - 1] if i and j else 1
    return dp[-1][-1] % 1000000007
