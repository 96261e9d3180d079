# See test_verdicts.py.
h, w = map(int, input().split())
line = [1] + [0] * w
for _ in range(h):
    left = 0
    for c, cell in enumerate(input()):
        left = line[c] = (left + line[c]) % 1000000007 if cell == "." else 0
print(left)
