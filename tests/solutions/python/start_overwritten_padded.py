# expect: wrong start-overwritten
def solution(m, n, puddles):
    ways = [[0] * (m + 1) for _ in range(n + 1)]
    ways[1][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if [x, y] not in puddles:
                ways[y][x] = ways[y - 1][x] + ways[y][x - 1]
    return ways[n][m] % 1000000007
