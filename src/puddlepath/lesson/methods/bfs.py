"""Spread the counts from home through a queue."""

from collections import deque

from puddlepath.grid import MOD
from puddlepath.lesson.method import Method, Pairs, Steps
from puddlepath.lesson.steps import Kind, Step
from puddlepath.messages import explaining as words


def solution(m: int, n: int, puddles: Pairs) -> Steps:
    wet = {(x, y) for x, y in puddles}
    if (1, 1) in wet:
        return 0
    ways = {(1, 1): 1}
    queue = deque([(1, 1)])
    yield Step(Kind.START, 1, 1, 1)
    while queue:
        here = queue.popleft()
        yield Step(Kind.TAKE, *here, None, (ways[here],))
        for dx, dy in (0, 1), (1, 0):
            x, y = here[0] + dx, here[1] + dy
            if x > m or y > n or (x, y) in wet:
                continue
            if (x, y) not in ways:
                ways[x, y] = ways[here]
                queue.append((x, y))
                yield Step(Kind.FIRST_DOWN if dy else Kind.FIRST_RIGHT, x, y, ways[x, y])
            else:
                had = ways[x, y]
                ways[x, y] = (had + ways[here]) % MOD
                yield Step(Kind.AGAIN, x, y, ways[x, y], (had, ways[here]))
    return ways.get((m, n), 0)


BFS = Method(
    id="bfs",
    solution=solution,
    name=words.BFS,
    idea=words.BFS_IDEA,
    rule=words.BFS_RULE,
    law=words.BFS_LAW,
    has_queue=True,
)
