# expect: pass
class Solution:
    # @param obstacleGrid, a list of lists of integers
    # @return an integer
    def uniquePathsWithObstacles(self, obstacleGrid):
        m, n = len(obstacleGrid), len(obstacleGrid[0])
        front = {} if obstacleGrid[0][0] else {(0, 0): 1}
        for _ in range(m + n - 2):
            after = collections.defaultdict(int)
            for (i, j), ways in front.iteritems():
                for a, b in (i + 1, j), (i, j + 1):
                    if a < m and b < n and not obstacleGrid[a][b]:
                        after[a, b] += ways
            front = after
        return sum(front.itervalues())
