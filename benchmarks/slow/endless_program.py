n = int(input())
rows = [input() for _ in range(n)]
ways, y = [1] + [0] * n, 0
while y < n:
    for x in range(n):
        ways[x] = 0 if rows[y][x] == "*" else ways[x] + ways[x - 1]
print(ways[n - 1] % 1000000007)
