# expect: slow zero-memo
def ways(x, y, memo, puddles):
    if x == 0 or y == 0 or [x, y] in puddles:
        return 0
    if not memo.get((x, y)):
        memo[x, y] = ways(x - 1, y, memo, puddles) + ways(x, y - 1, memo, puddles)
    return memo[x, y]


def solution(m, n, puddles):
    return ways(m, n, {(1, 1): 1}, puddles) % 1000000007
