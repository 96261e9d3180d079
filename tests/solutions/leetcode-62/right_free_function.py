# expect: pass
def uniquePaths(m, n):
    return math.comb(m + n - 2, m - 1)


assert uniquePaths(3, 7) == 28
