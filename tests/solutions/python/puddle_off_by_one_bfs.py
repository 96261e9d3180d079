# expect: wrong puddle-off-by-one
from collections import deque


def solution(m, n, puddles):
    water = {(y, x) for x, y in puddles}
    ways = [[0] * m for _ in range(n)]
    ways[0][0] = 1
    seen = {(0, 0)}
    q = deque([(0, 0)])
    while q:
        r, c = q.popleft()
        for nr, nc in ((r + 1, c), (r, c + 1)):
            if nr < n and nc < m and (nr, nc) not in water:
                ways[nr][nc] += ways[r][c]
                if (nr, nc) not in seen:
                    seen.add((nr, nc))
                    q.append((nr, nc))
    return ways[n - 1][m - 1] % 1000000007
