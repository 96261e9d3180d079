# expect: crash
def solution(m, n, puddles):
    wet = {(x, y) for x, y in puddles}
    row = [0, 1] + [0] * m
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            row[x] = 0 if (x, y) in wet else row[x] + row[x - 1]
    return row[m] % 1000000007

print(solution(4, 3, [2, 2]))
