# See test_verdicts.py.
def solution(m, n, puddles):
    wet = [[False] * m for _ in range(n)]
    for spot in puddles:
        wet[spot[0] - 1][spot[1] - 1] = True
