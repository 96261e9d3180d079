# expect: slow no-memo
answer = 0


def go(x, y, m, n, puddles):
    global answer
    if x == m and y == n:
        answer += 1
        return
    if x < m and [x + 1, y] not in puddles:
        go(x + 1, y, m, n, puddles)
    if y < n and [x, y + 1] not in puddles:
        go(x, y + 1, m, n, puddles)


def solution(m, n, puddles):
    go(1, 1, m, n, puddles)
    return answer % 1000000007
