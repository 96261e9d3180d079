# expect: wrong border-past-puddle
def solution(m, n, puddles):
    dp = {}
    for y in range(n, 0, -1):
        for x in range(m, 0, -1):
            if [x, y] in puddles:
                dp[x, y] = 0
            elif x == m or y == n:
                dp[x, y] = 1
            else:
                dp[x, y] = (dp[x + 1, y] + dp[x, y + 1]) % 1000000007
    return dp[1, 1]
