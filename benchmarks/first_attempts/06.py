MOD = 1e9 + 7

def solution(m, n, puddles):
    water = set(map(tuple, puddles))
    row = [0] * (m + 1)
    row[1] = 1
    for y in range(1, n + 1):
        for x in range(1, m):
            if [x, y] in water:
                row[x] = 0
            else:
                row[x] += row[x - 1]
    return int(row[m] % MOD)
