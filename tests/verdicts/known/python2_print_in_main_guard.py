# See test_verdicts.py.
class Solution(object):
    def uniquePaths(self, m, n):
        line = [1] * n
        for _ in xrange(m - 1):
            for c in xrange(1, n):
                line[c] += line[c - 1]
        return line[-1]

if __name__ == "__main__":
    print Solution().uniquePaths(4, 5)
