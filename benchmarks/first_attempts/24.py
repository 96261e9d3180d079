def solution(m, n, puddles):
    answer = 0
    g = [[0] * (m+1) for _ in range(n+1)]
    if puddles[0]:
        for x, y in puddles:
            g[y][x] = 'X'
    g[1][1] = 1
    for i in range(1, n+1):
        for j in range(1, m+1):
            if g[i][j] == 'X':
                continue
            if g[i-1][j] != 'X':
                g[i][j] += g[i-1][j]
            elif g[i][j-1] != 'X':
                g[i][j] += g[i][j-1]
            g[i][j] %= 1000000007
    return answer
