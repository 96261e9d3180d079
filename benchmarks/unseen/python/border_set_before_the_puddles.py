def solution(m, n, puddles):
    grid = [[0] * m for _ in range(n)]
    for x, y in puddles:
        grid[y - 1][x - 1] = None
    for i in range(n):
        if grid[i][0] is None:
            break
        grid[i][0] = 1
    for j in range(m):
        if grid[0][j] is None:
            continue
        grid[0][j] = 1
    for i in range(1, n):
        for j in range(1, m):
            if grid[i][j] is not None:
                grid[i][j] = (grid[i - 1][j] or 0) + (grid[i][j - 1] or 0)
    return grid[n - 1][m - 1] % 1000000007
