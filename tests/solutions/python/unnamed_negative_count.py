# expect: wrong
def solution(m, n, puddles):
    return (1 + (m - 1) * (n - 1) - 2 * len(puddles)) % 1000000007
