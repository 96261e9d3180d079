# expect: crash
def ways(i, j):
    if i == H or j == W or a[i][j] == "#":
        return 0
    if (i, j) == (H - 1, W - 1):
        return 1
    if (i, j) not in memo:
        memo[i, j] = (ways(i + 1, j) + ways(i, j + 1)) % (10**9 + 7)
    return memo[i, j]


H, W = map(int, input().split())
a = [input() for _ in range(H)]
memo = {}
print(ways(0, 0))
