# expect: pass
import numpy as np
M = 10**9 + 7
h, w, n = map(int, input().split())
walls = np.array(sorted(tuple(map(int, input().split())) for _ in range(n)) + [(h, w)])
f = [1]
for i in range(1, h + w):
    f.append(f[-1] * i % M)
g = [pow(f[-1], M - 2, M)]
for i in range(h + w - 1, 0, -1):
    g.append(g[-1] * i % M)
f, g = np.array(f), np.array(g[::-1])
r, c = walls.T
d = f[r + c - 2] * g[r - 1] % M * g[c - 1] % M
for i in range(n + 1):
    k = np.nonzero(c[:i] <= c[i])[0]
    a, b = r[i] - r[k], c[i] - c[k]
    d[i] = (d[i] - (d[k] * f[a + b] % M * g[a] % M * g[b] % M).sum()) % M
print(d[n])
