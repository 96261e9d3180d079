def solution(m, n, puddles):
    answer = 0
    road = [[0] * m for _ in range(n)]
    # 가장자리 먼저
    for x in range(m):
        if [x+1, 1] in puddles:
            continue
        road[0][x] = 1
    for y in range(n):
        if [1, y+1] in puddles:
            continue
        road[y][0] = 1
    for y in range(1, n):
        for x in range(1, m):
            if [x+1, y+1] not in puddles:
                road[y][x] = road[y-1][x] + road[y][x-1]
    answer = road[-1][-1] % 1000000007
    return answer
