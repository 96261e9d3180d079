# expect: wrong
MOD = 1000000007


def solution(m, n, puddles):
    P = {tuple(p) for p in puddles}
    d = [[0] * (m + 1) for _ in range(n + 1)]
    d[0][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if (x, y) in P:
                continue
            d[y][x] = (d[y - 1][x] + d[y][x - 1]) % MOD
    return d[n][m] if d[n][m] or not (d[n - 1][m] or d[n][m - 1]) else -1
