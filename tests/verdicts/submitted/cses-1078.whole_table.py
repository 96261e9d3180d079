# expect: memory or slow
n, m = map(int, input().split())
traps = {tuple(map(int, input().split())) for _ in range(m)}
dp = [[0] * (n + 1) for _ in range(n + 1)]
dp[0][1] = 1
for i in range(1, n + 1):
    for j in range(1, n + 1):
        if (i, j) not in traps:
            dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % (10**9 + 7)
print(dp[n][n])
