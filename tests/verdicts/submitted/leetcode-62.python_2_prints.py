# expect: pass
class Solution(object):
    def uniquePaths(self, m, n):
        """
        :type m: int
        :type n: int
        :rtype: int
        """
        ways = 1
        for i in range(1, n):
            ways = ways * (m - 1 + i) / i
        print "ways:", ways  # debug
        return ways
