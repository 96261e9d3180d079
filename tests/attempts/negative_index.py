def solution(m, n, puddles):
    t = [[0] * m for _ in range(n)]
    t[0][0] = 1
    for y in range(n):
        for x in range(m):
            if [x + 1, y + 1] in puddles:
                continue
            t[y][x] += t[y][x - 1]
            t[y][x] += t[y - 1][x]
    return t[-1][-1] % 1_000_000_007
