# expect: wrong stale-state
class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        return self.walk(1, 1, m, n)

    def walk(self, i, j, m, n, memo={}):
        if i == m or j == n:
            return 1
        if (i, j) not in memo:
            memo[i, j] = self.walk(i + 1, j, m, n) + self.walk(i, j + 1, m, n)
        return memo[i, j]
