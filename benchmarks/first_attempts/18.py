def solution(m, n, puddles):
    dx = [1, 0]
    dy = [0, 1]
    visited = [[0] * 102 for _ in range(102)]
    visited[1][1] = 0
    queue = [(1, 1)]
    while queue:
        x, y = queue.pop()
        for k in range(2):
            nx = x + dx[k]
            ny = y + dy[k]
            if nx > n or ny > m:
                continue
            if [nx, ny] in puddles:
                continue
            if visited[ny][nx] == 0:
                queue.append((nx, ny))
            visited[ny][nx] += visited[y][x]
    return visited[n][m] % 1000000007
