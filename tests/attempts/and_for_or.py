def solution(m, n, puddles):
    t = [[0] * (m + 1) for _ in range(n + 1)]
    t[1][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if [x, y] in puddles:
                continue
            if t[y - 1][x] and t[y][x - 1]:
                t[y][x] = (t[y - 1][x] + t[y][x - 1]) % 1_000_000_007
    return t[n][m]
