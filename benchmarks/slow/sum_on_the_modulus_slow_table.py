import copy


def solution(m, n, puddles):
    ways = [[0] * (m + 1) for _ in range(n + 1)]
    ways[0][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            above = copy.deepcopy(ways[y - 1])
            if [x, y] not in puddles:
                ways[y][x] = above[x] + ways[y][x - 1]
                if ways[y][x] > 1000000007:
                    ways[y][x] -= 1000000007
    return ways[n][m]
