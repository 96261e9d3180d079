def solution(m, n, puddles):
    answer = 0
    grid = [[1] * m for _ in range(n)]
    for a, b in puddles:
        grid[a-1][b-1] = 0
    for i in range(n):
        for j in range(m):
            if i == 0 or j == 0:
                continue
            if grid[i][j] == 0:
                continue
            up = grid[i-1][j] if i > 0 else 0
            left = grid[i][j-1] if j > 0 else 0
            grid[i][j] = up + left
    answer = grid[n-1][m-1] // 1000000007
    return answer
