# expect: pass
import numpy as np
def solution(m, n, puddles):
    dp = np.zeros((n + 1, m + 1), dtype=np.int64)
    dp[0][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if [x, y] not in puddles:
                dp[y][x] = (dp[y - 1][x] + dp[y][x - 1]) % 1000000007
    return int(dp[n][m])
