def solution(m, n, puddles):
    route = [[0 for _ in range(m)] for _ in range(n)]
    route[0][0] = 1
    for row in range(n):
        for col in range(m):
            if [col + 1, row + 1] in puddles:
                continue
            if row > 0:
                route[row][col] += route[row - 1][col]
            if col > 1:
                route[row][col] += route[row][col - 1]
    return route[-1][-1] % 1000000007
