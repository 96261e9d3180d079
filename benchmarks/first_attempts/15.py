def solution(m, n, puddles):
    line = [1] + [0] * (m - 1)
    for i in range(1, n):
        for j in range(m):
            if [j + 1, i + 1] in puddles:
                continue
            elif j > 0:
                line[j] = line[j] + line[j - 1]
    answer = line[-1]
    return answer
