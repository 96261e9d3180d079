# expect: not-run
import networkx
h, w = map(int, input().split())
row = [0, 1] + [0] * w
for _ in range(h):
    for j, c in enumerate(input(), 1):
        row[j] = 0 if c == "#" else (row[j] + row[j - 1]) % (10**9 + 7)
print(row[w])
