def solution(m, n, puddles):
    school = [[0] * (m+1) for _ in range(n+1)]
    check = [[True] * (m+1) for _ in range(n+1)]
    for m, n in puddles:
        check[n][m] = False
    school[1][1] = 1
    for i in range(1, n+1):
        for j in range(1, m+1):
            if check[i][j]:
                school[i][j] += school[i-1][j]
                school[i][j] += school[i-1][j-1]
    return school[n][m] % 1000000007
