# expect: wrong key-collision
def solution(m, n, puddles):
    memo = {}

    def go(x, y):
        if x < 1 or y < 1 or [x, y] in puddles:
            return 0
        if x == 1 and y == 1:
            return 1
        key = str(x) + str(y)
        if key not in memo:
            memo[key] = (go(x - 1, y) + go(x, y - 1)) % 1000000007
        return memo[key]

    return go(m, n)
