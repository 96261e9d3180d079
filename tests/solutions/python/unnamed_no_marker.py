# expect: wrong
from math import comb


def solution(m, n, puddles):
    lost = sum(m + n for _ in puddles) // 2
    return (comb(m + n - 2, m - 1) - lost) % 1000000007
