# expect: crash
import numpy as np
n = int(input())
row = np.zeros(n + 1, dtype=np.int64)
row[1] = 1
for _ in range(n):
    for j, c in enumerate(input(), 1):
        row[j] = 0 if c == "*" else (row[j] + row[j - 1]) % (10**9 + 7)
print(row[n])
