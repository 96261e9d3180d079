def solution(m, n, puddles):
    row = [1] * m
    for y in range(1, n):
        for x in range(1, m):
            if [x+1, y+1] in puddles:
                row[x] = 0
            else:
                row[x] = (row[x] + row[x-1]) % 1000000007
    return row[-1]
