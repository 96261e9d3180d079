# expect: slow no-memo
from collections import deque


def solution(m, n, puddles):
    answer = 0
    queue = deque([[1, 1]])
    while queue:
        x, y = queue.popleft()
        if [x, y] == [m, n]:
            answer += 1
        for step in ([x + 1, y], [x, y + 1]):
            if step[0] <= m and step[1] <= n and step not in puddles:
                queue.append(step)
    return answer % 1000000007
