# expect: wrong negative-index
def solution(m, n, puddles):
    ways = [[0] * m for _ in range(n)]
    ways[0][0] = 1
    for y in range(n):
        for x in range(m):
            if [x + 1, y + 1] not in puddles:
                ways[y][x] += ways[y - 1][x] + ways[y][x - 1]
    return ways[-1][-1] % 1000000007
