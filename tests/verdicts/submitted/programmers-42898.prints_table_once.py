# expect: pass
from pprint import pprint
def solution(m, n, puddles):
    dp = [[0] * (m + 1) for _ in range(n + 1)]
    dp[0][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if [x, y] not in puddles:
                dp[y][x] = (dp[y - 1][x] + dp[y][x - 1]) % 1000000007
    for row in dp:
        print(row)
    return dp[n][m]
