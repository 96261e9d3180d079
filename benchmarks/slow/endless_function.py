def solution(m, n, puddles):
    ways = [[1] * m for _ in range(n)]
    y = 1
    while y < n:
        for x in range(1, m):
            ways[y][x] = ways[y - 1][x] + ways[y][x - 1]
    return ways[-1][-1] % 1000000007
