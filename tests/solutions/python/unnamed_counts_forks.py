# expect: wrong
def solution(m, n, puddles):
    answer = 1
    for y in range(1, n):
        for x in range(1, m):
            if all(cell not in puddles for cell in ([x, y], [x + 1, y], [x, y + 1])):
                answer += 1
    return answer % 1000000007
