# expect: pass
class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: List[List[int]]) -> int:
        g = obstacleGrid
        for i, j in product(range(len(g)), range(len(g[0]))):
            if g[i][j] or i == j == 0:
                g[i][j] = 1 - g[i][j]
            else:
                g[i][j] = (g[i - 1][j] if i else 0) + (g[i][j - 1] if j else 0)
        return g[-1][-1]
