# expect: slow zero-memo
def solution(m, n, puddles):
    memo = [[0] * (m + 1) for _ in range(n + 1)]

    def dfs(x, y):
        if x > m or y > n or [x, y] in puddles:
            return 0
        if x == m and y == n:
            return 1
        if memo[y][x]:
            return memo[y][x]
        memo[y][x] = (dfs(x + 1, y) + dfs(x, y + 1)) % 1000000007
        return memo[y][x]

    return dfs(1, 1)
