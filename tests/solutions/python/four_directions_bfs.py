# expect: wrong four-directions
from collections import deque


def solution(m, n, puddles):
    water = {(y - 1, x - 1) for x, y in puddles}
    ways = [[0] * m for _ in range(n)]
    ways[0][0] = 1
    dist = {(0, 0): 0}
    q = deque([(0, 0)])
    while q:
        r, c = q.popleft()
        for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= nr < n and 0 <= nc < m and (nr, nc) not in water:
                if (nr, nc) not in dist:
                    dist[nr, nc] = dist[r, c] + 1
                    q.append((nr, nc))
                if dist[nr, nc] == dist[r, c] + 1:
                    ways[nr][nc] += ways[r][c]
    return ways[n - 1][m - 1] % 1000000007
