# expect: wrong puddle-off-by-one
def solution(m, n, puddles):
    d = [[0 for _ in range(n + 1)] for _ in range(m + 1)]
    for p in puddles:
        d[p[0] - 1][p[1] - 1] = None
    d[1][1] = 1
    for x in range(1, m + 1):
        for y in range(1, n + 1):
            if d[x][y] is None:
                continue
            if d[x - 1][y] is not None:
                d[x][y] += d[x - 1][y]
            if d[x][y - 1] is not None:
                d[x][y] += d[x][y - 1]
    return d[m][n] % 1000000007
