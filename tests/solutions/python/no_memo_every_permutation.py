# expect: slow no-memo
import itertools


def solution(m, n, puddles):
    total = 0
    for order in set(itertools.permutations([0] * (m - 1) + [1] * (n - 1))):
        cell, dry = [1, 1], True
        for axis in order:
            cell[axis] += 1
            dry = dry and cell not in puddles
        total += dry
    return total % 1000000007
