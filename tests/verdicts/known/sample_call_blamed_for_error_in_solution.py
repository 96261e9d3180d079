# See test_verdicts.py.
def solution(m, n, puddles):
    wet = set()
    for spot in puddles:
        wet.add((spot - 1, spot[1] - 1))
    return total


print(solution(4, 3, [[2, 2]]))
