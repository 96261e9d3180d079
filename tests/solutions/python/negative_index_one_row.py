# expect: wrong negative-index
def solution(m, n, puddles):
    row = [1] + [0] * (m - 1)
    for y in range(n):
        for x in range(m):
            if [x + 1, y + 1] in puddles:
                row[x] = 0
            else:
                row[x] = (row[x] + row[x - 1]) % 1000000007
    return row[-1]
