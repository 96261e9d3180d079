def solution(m, n, puddles):
    visited = [[-1] * m for _ in range(n)]
    def dfs(x, y):
        if x == n-1 and y == m-1:
            return 1
        if visited[x][y] != -1:
            return visited[x][y]
        for dx, dy in (0, 1), (1, 0):
            nx, ny = x+dx, y+dy
            if nx < n and ny < m and [ny+1, nx+1] not in puddles:
                visited[x][y] += dfs(nx, ny)
        return visited[x][y]
    return dfs(0, 0) % 1000000007
