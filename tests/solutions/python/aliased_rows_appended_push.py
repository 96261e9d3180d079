# expect: wrong aliased-rows
def solution(m, n, puddles):
    line = [0] * (m + 2)
    table = []
    for _ in range(n + 2):
        table.append(line)
    table[1][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if [x, y] not in puddles:
                table[y][x + 1] += table[y][x]
                table[y + 1][x] += table[y][x]
    return table[n][m] % 1000000007
