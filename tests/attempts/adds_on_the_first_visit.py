from collections import deque
def solution(m, n, puddles):
    cnt = [[0]*(m+1) for _ in range(n+1)]
    cnt[1][1] = 1
    q = deque([[1, 1]])
    while q:
        x, y = q.popleft()
        for nx, ny in [x+1, y], [x, y+1]:
            if nx > m or ny > n or [nx, ny] in puddles:
                continue
            if cnt[ny][nx] == 0:
                q.append([nx, ny])
                cnt[ny][nx] += cnt[y][x]
    return cnt[n][m] % 1000000007
