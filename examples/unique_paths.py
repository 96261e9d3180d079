class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid):
        rows, columns = len(obstacleGrid), len(obstacleGrid[0])
        dp = [[0] * (columns + 1) for _ in range(rows + 1)]
        dp[0][0] = 1
        for r in range(rows):
            for c in range(columns):
                if (r, c) != (0, 0) and obstacleGrid[r][c] == 0:
                    dp[r][c] = dp[r - 1][c] + dp[r][c - 1]
        return dp[rows - 1][columns - 1]
