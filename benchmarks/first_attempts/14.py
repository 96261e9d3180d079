def is_puddle(x, y, puddles):
    for p in puddles:
        if p[0] == x and p[1] == y:
            return True
        return False

def solution(m, n, puddles):
    way = [[0] * 101 for _ in range(101)]
    way[1][0] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if not is_puddle(x, y, puddles):
                way[y][x] = (way[y-1][x] + way[y][x-1]) % 1000000007
    return way[m][n]
