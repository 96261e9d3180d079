# expect: wrong four-directions
from collections import Counter


def solution(m, n, puddles):
    closed = {(x, y) for x, y in puddles}
    level = Counter({(1, 1): 1})
    while level and (m, n) not in level:
        closed.update(level)
        following = Counter()
        for (x, y), ways in level.items():
            for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                if 1 <= nx <= m and 1 <= ny <= n and (nx, ny) not in closed:
                    following[nx, ny] += ways
        level = following
    return level[m, n] % 1000000007
