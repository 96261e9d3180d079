# expect: wrong marker-leak
def solution(m, n, puddles):
    town = [["x"] * m for _ in range(n)]
    town[0][0] = 1
    for r in range(n):
        for c in range(m):
            if [c + 1, r + 1] in puddles:
                continue
            before = []
            if r > 0 and town[r - 1][c] != "x":
                before.append(town[r - 1][c])
            if c > 0 and town[r][c - 1] != "x":
                before.append(town[r][c - 1])
            if before:
                town[r][c] = sum(before) % 1000000007
    return town[-1][-1]
