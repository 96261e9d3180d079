# expect: pass
import sys
input = sys.stdin.readline
sys.setrecursionlimit(10**6)

def solution(m, n, puddles):
    memo = {(1, 1): 1}
    for x, y in puddles:
        memo[x, y] = 0
    def go(x, y):
        if x < 1 or y < 1:
            return 0
        if (x, y) not in memo:
            memo[x, y] = go(x - 1, y) + go(x, y - 1)
        return memo[x, y]
    return go(m, n) % 1000000007

print(solution(4, 3, [[2, 2]]))  # 4
