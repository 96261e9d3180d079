# expect: pass
MOD = 10**9 + 7


def solution(m, n, puddles):
    blocked = set(map(tuple, puddles))
    row = [0] * (m + 1)
    row[1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            row[x] = 0 if (x, y) in blocked else (row[x] + row[x - 1]) % MOD
    return row[m]
