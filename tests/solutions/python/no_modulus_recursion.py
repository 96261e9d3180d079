# expect: wrong no-modulus
cache = {(1, 1): 1}


def count(x, y):
    if x < 1 or y < 1:
        return 0
    if (x, y) not in cache:
        cache[x, y] = count(x - 1, y) + count(x, y - 1)
    return cache[x, y]


def solution(m, n, puddles):
    for x, y in puddles:
        cache[x, y] = 0
    return count(m, n)
