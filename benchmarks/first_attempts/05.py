from collections import deque

def solution(m, n, puddles):
    cnt = [[0] * m for _ in range(n)]
    cnt[0][0] = 1
    q = deque([(0, 0)])
    while q:
        y, x = q.popleft()
        for dy, dx in ((0, 1), (1, 0)):
            ny, nx = y + dy, x + dx
            if ny < n and nx < m and [nx+1, ny+1] not in puddles:
                cnt[ny][nx] += cnt[y][x]
                q.append((ny, nx))
    return cnt[n-1][m-1] % 100000007
