from collections import defaultdict

def solution(m, n, puddles):
    path = defaultdict(int)
    path[1, 1] = 1
    for y in range(1, n):
        for x in range(1, m + 1):
            path[x, y] += path[x - 1, y] + path[x, y - 1]
            if [x, y] in puddles:
                path[x, y] == 0
    return path[m, n] % 1000000007
