memo = [[None] * 100 for _ in range(100)]

def find(r, c, puddles):
    if r == 0 or c == 0:
        return 0
    if memo[r][c]:
        return memo[r][c]
    if [c, r] in puddles:
        return 0
    memo[r][c] = find(r-1, c, puddles) + find(r, c-1, puddles)
    return memo[r][c]

def solution(m, n, puddles):
    memo[1][1] = 1
    answer = find(n, m, puddles)
    return answer % 1000000007
