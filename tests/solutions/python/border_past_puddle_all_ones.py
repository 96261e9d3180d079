# expect: wrong border-past-puddle
def solution(m, n, puddles):
    road = [[1] * m for _ in range(n)]
    for x, y in puddles:
        road[y - 1][x - 1] = 0
    for i in range(1, n):
        for j in range(1, m):
            if road[i][j]:
                road[i][j] = road[i - 1][j] + road[i][j - 1]
    return road[-1][-1] % 1000000007
