# expect: wrong overflow
import numpy as np


def solution(m, n, puddles):
    row = np.zeros(m, dtype=np.int32)
    row[0] = 1
    for y in range(n):
        for x in range(m):
            if [x + 1, y + 1] in puddles:
                row[x] = 0
            elif x > 0:
                row[x] += row[x - 1]
    return int(row[-1]) % 1000000007
