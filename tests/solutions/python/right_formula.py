# expect: pass
from math import factorial


def between(a, b):
    dx, dy = b[0] - a[0], b[1] - a[1]
    if dx < 0 or dy < 0:
        return 0
    return factorial(dx + dy) // (factorial(dx) * factorial(dy))


def solution(m, n, puddles):
    points = sorted(puddles) + [[m, n]]
    first = []
    for i, point in enumerate(points):
        ways = between([1, 1], point)
        for j in range(i):
            ways -= first[j] * between(points[j], point)
        first.append(ways)
    return int(first[-1]) % 1000000007
