# expect: wrong
def solution(m, n, puddles):
    d = [[0] * (m + 1) for _ in range(n + 1)]
    P = {tuple(p) for p in puddles}
    from collections import deque

    d[1][1] = 1
    q = deque([(1, 1)])
    while q:
        x, y = q.popleft()
        for a, b in (x + 1, y), (x, y + 1):
            if a <= m and b <= n and (a, b) not in P:
                if d[b][a] == 0:  # 0 taken for "not queued yet"
                    q.append((a, b))
                d[b][a] = (d[b][a] + d[y][x]) % 1000000007
    return d[n][m]
