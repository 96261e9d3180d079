def solution(m, n, puddles):
    # 학교에서 거꾸로
    dp = [[0] * (m + 1) for _ in range(n + 1)]
    dp[n - 1][m] = 1
    for r in range(n - 1, -1, -1):
        for c in range(m - 1, 0, -1):
            if [c + 1, r + 1] not in puddles:
                dp[r][c] = dp[r + 1][c] + dp[r][c + 1]
    return dp[0][0] % 1000000007
