# expect: pass
n = int(input())
dp = [1] + [0] * n
for _ in range(n):
    row = input()
    left = 0
    for j, cell in enumerate(row):
        left = dp[j] = 0 if cell == "*" else (dp[j] + left) % 1000000007
    if not any(dp):
        print(0)
        exit()
print(dp[n - 1])
