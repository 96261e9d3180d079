# expect: wrong route-length
from collections import deque


def solution(m, n, puddles):
    visited = {(1, 1)}
    q = deque([(1, 1, 0)])
    while q:
        x, y, dist = q.popleft()
        if (x, y) == (m, n):
            return dist % 1000000007
        for nx, ny in ((x + 1, y), (x, y + 1)):
            if nx <= m and ny <= n and (nx, ny) not in visited and [nx, ny] not in puddles:
                visited.add((nx, ny))
                q.append((nx, ny, dist + 1))
    return 0
