def solution(m, n, puddles):
    answer = 0
    maps = [[0 for _ in range(m+1)] for _ in range(n+1)]
    maps[1][1] = 1  # 집
    for i in range(1, n+1):
        for j in range(1, m+1):
            if [j, i] in puddles:
                continue
            maps[i][j] = maps[i-1][j] + maps[i][j-1]
    answer = maps[n][m] % 1000000007
    return answer
