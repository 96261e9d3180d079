# expect: wrong overflow
import numpy as np


def solution(m, n, puddles):
    dp = np.zeros((n + 1, m + 1), dtype=np.int64)
    dp[1][1] = 1
    for i in range(1, n + 1):
        for j in range(1, m + 1):
            if i == 1 and j == 1:
                continue
            if [j, i] in puddles:
                continue
            dp[i][j] = dp[i - 1][j] + dp[i][j - 1]
    return int(dp[n][m] % 1000000007)
