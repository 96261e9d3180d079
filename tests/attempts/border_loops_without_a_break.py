def solution(m, n, puddles):
    grid = [[None]*m for _ in range(n)]
    for x, y in puddles:
        grid[y-1][x-1] = 0
    grid[0][0] = 1
    for j in range(1, m):
        if grid[0][j] is None:
            grid[0][j] = 1
    for i in range(1, n):
        if grid[i][0] is None:
            grid[i][0] = 1
    for i in range(1, n):
        for j in range(1, m):
            if grid[i][j] is None:
                grid[i][j] = grid[i-1][j] + grid[i][j-1]
    return grid[n-1][m-1] % 1000000007
