def dfs(x, y, m, n, puddles, memo):
    if x == m and y == n:
        return 1
    if x >= m or y >= n:
        return 0
    if (x, y) in puddles:
        return 0
    if memo[y][x] != -1:
        return memo[y][x]
    right = dfs(x + 1, y, m, n, puddles, memo)
    down = dfs(x, y + 1, m, n, puddles, memo)
    memo[y][x] = max(right, down)
    return memo[y][x]

def solution(m, n, puddles):
    memo = [[-1] * 101 for _ in range(101)]
    return dfs(1, 1, m, n, puddles, memo) % 1000000007
