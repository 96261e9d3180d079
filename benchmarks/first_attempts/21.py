def solution(m, n, puddles):
    t = [[0] * m for _ in range(n)]
    t[0][0] = 1
    for j in range(1, m):
        t[0][j] = 1
    for i in range(1, n):
        t[i][0] = 1

    for i in range(1, n):
        for j in range(1, m):
            if [j, i] in puddles:
                t[i][j] = 0
            else:
                t[i][j] = (t[i-1][j] + t[i][j-1]) % 1000000007
    return t[n-1][m-1]
