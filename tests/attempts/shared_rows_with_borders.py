def uniquePathsWithObstacles(field):
    if field[0][0] or field[-1][-1]:
        return 0
    h, w = len(field), len(field[0])
    t = [[0] * w] * h
    t[0][0] = 1
    for c in range(1, w):
        t[0][c] = 0 if field[0][c] else t[0][c - 1]
    for r in range(1, h):
        t[r][0] = 0 if field[r][0] else t[r - 1][0]
    for r in range(1, h):
        for c in range(1, w):
            t[r][c] = 0 if field[r][c] else t[r - 1][c] + t[r][c - 1]
    return t[-1][-1]
