def solution(m, n, puddles):
    a = [[0]*m for _ in range(n)]
    for x, y in puddles:
        a[y-1][x-1] = -1
    for i in range(n):
        for j in range(m):
            if a[i][j] == -1:
                a[i][j] = 0
            elif i == 0 or j == 0:
                a[i][j] = 1
            else:
                a[i][j] = a[i-1][j] + a[i][j-1]
    print(a)
    return a[-1][-1] / 1000000007
