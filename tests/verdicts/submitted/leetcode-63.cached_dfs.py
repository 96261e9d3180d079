# expect: pass
class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: list[list[int]]) -> int:
        @cache
        def dfs(i: int, j: int) -> int:
            if i < 0 or j < 0 or obstacleGrid[i][j]:
                return 0
            return 1 if i == j == 0 else dfs(i - 1, j) + dfs(i, j - 1)
        return dfs(len(obstacleGrid) - 1, len(obstacleGrid[0]) - 1)
