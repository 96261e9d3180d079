def solution(m, n, puddles):
    maps = [[0] * (m + 1) for _ in range(n + 1)]
    if puddles != [[]]:
        for a, b in puddles:
            maps[b][a] = -1
    maps[1][1] = 1
    for j in range(1, n + 1):
        for k in range(1, m + 1):
            if j == k == 1:
                continue
            if maps[j][k] == -1:
                continue
            up = maps[j - 1][k]
            left = maps[j][k - 1]
            maps[j][k] = (up + left) % 1000000007
    return maps[n][m]
