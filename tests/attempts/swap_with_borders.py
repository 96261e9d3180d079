def solution(m, n, puddles):
    t = [[1] * m for _ in range(n)]
    for r, c in puddles:
        t[r - 1][c - 1] = 0
        if c == 1:
            for k in range(r - 1, n):
                t[0][k] = 0
        if r == 1:
            for k in range(c - 1, m):
                t[k][0] = 0
    for r in range(1, n):
        for c in range(1, m):
            t[r][c] = t[r][c] and t[r - 1][c] + t[r][c - 1]
    return t[-1][-1] % 1_000_000_007
