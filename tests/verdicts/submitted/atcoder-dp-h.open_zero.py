# expect: pass
_, *rows = open(0)
row = [1] + [0] * 1000
for s in rows:
    left = 0
    for j, c in enumerate(s.strip()):
        left = row[j] = (c == ".") * (left + row[j]) % (10**9 + 7)
print(left)
