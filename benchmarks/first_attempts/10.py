def solution(m, n, puddles):
    d = [[0] * (n + 1) for _ in range(m + 1)]
    d[0][1] = 1
    for x in range(1, m + 1):
        for y in range(1, n + 1):
            if [x, y] not in puddles:
                d[x][y] = d[x-1][y] + d[x][y-1] % 1000000007
    return d[m][n]
