# expect: wrong constant
def solution(m, n, puddles):
    answer = 0
    d = [[0 for _ in range(n + 1)] for _ in range(m + 1)]
    for p in puddles:
        d[p[0]][p[1]] = "x"
    d[1][1] = 1
    for x in range(1, m + 1):
        for y in range(1, n + 1):
            if d[x][y] == "x":
                continue
            if d[x - 1][y] != "x":
                d[x][y] += d[x - 1][y]
            if d[x][y - 1] != "x":
                d[x][y] += d[x][y - 1]
    return answer % 1000000007
