# expect: wrong blocked-end-ignored
import sys

input = sys.stdin.readline


def main():
    n = int(input())
    grid = [input().strip() for _ in range(n)]
    dp = [[0] * (n + 1) for _ in range(n + 1)]
    dp[1][1] = 1
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            if (i, j) != (1, 1) and grid[i - 1][j - 1] == ".":
                dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000000007
    print(dp[n][n])


if __name__ == "__main__":
    main()
