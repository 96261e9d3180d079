# expect: wrong
def main():
    n = int(input())
    row = [0, 1] + [0] * n
    for _ in range(n):
        for j, c in enumerate(input(), 1):
            row[j] = 0 if c == "*" else (row[j] + row[j - 1]) % (10**9 + 7)
    return row[n]

main()
