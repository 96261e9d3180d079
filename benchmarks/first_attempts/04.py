def solution(m, n, puddles):
    memo = {}

    def go(x, y):
        if x < 1 or y < 1 or [x, y] in puddles:
            return 0
        if x == 1 and y == 1:
            return 1
        if (x, y) in memo:
            return memo[(x, y)]
        cnt = go(x - 1, y) + go(x, y - 1)
        return cnt

    return go(m, n) % 1000000007
