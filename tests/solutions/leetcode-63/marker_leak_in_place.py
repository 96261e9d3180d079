# expect: wrong marker-leak
class Solution:
    def uniquePathsWithObstacles(self, g: List[List[int]]) -> int:
        if g[0][0] or g[-1][-1]:
            return 0
        g[0][0] = 1
        for i in range(len(g)):
            for j in range(len(g[0])):
                if g[i][j] == 0:
                    g[i][j] = (g[i - 1][j] if i else 0) + (g[i][j - 1] if j else 0)
        return g[-1][-1]
