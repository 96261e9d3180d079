from math import comb
MOD = 1000000007
def ways(a, b, c, d):
    if c < a or d < b:
        return 0
    return comb(c-a+d-b, c-a)
def solution(m, n, puddles):
    pts = sorted(puddles) + [[n, m]]
    first = []
    for i, (x, y) in enumerate(pts):
        w = ways(1, 1, x, y)
        for j in range(i):
            w -= first[j] * ways(pts[j][0], pts[j][1], x, y)
        first.append(w)
    return first[-1] % MOD
