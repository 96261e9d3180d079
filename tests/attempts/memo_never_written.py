def solution(m, n, puddles):
    memo = {}
    def f(x, y):
        if x == 0 or y == 0 or [x, y] in puddles:
            return 0
        if x == 1 and y == 1:
            return 1
        if (x, y) in memo:
            return memo[(x, y)]
        return (f(x-1, y) + f(x, y-1)) % 1000000007
    return f(m, n)
