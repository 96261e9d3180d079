# expect: pass
def solution(m, n, puddles):
    d = [[0 for _ in range(n + 1)] for _ in range(m + 1)]
    for p in puddles:
        d[p[0]][p[1]] = 10e9
    d[1][1] = 1
    for x in range(1, m + 1):
        for y in range(1, n + 1):
            if d[x][y] == 10e9:
                continue
            if d[x - 1][y] != 10e9:
                d[x][y] += d[x - 1][y]
            if d[x][y - 1] != 10e9:
                d[x][y] += d[x][y - 1]
            d[x][y] %= 1000000007
    return d[m][n]
