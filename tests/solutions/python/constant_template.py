# expect: wrong constant
def solution(m, n, puddles):
    answer = 0
    return answer
