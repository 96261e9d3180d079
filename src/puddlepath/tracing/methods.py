"""The five methods, written to be read.

Without its `yield` lines each is an ordinary solution, and that is how the page shows it. So a
`yield Step(...)` stays on one line, just below the line that it describes.
"""

from collections import deque
from collections.abc import Generator, Iterable

from puddlepath.grid import MOD, Cell
from puddlepath.tracing.steps import Step

Steps = Generator[Step, None, int]
Pairs = Iterable[Cell]
Table = dict[Cell, int]


def brute_force(m: int, n: int, puddles: Pairs) -> Steps:
    wet = {(x, y) for x, y in puddles}

    def routes(x: int, y: int) -> Steps:
        yield Step("enter", x, y)
        if (x, y) == (m, n):
            yield Step("school", x, y, 1)
            return 1
        down = right = 0
        if y < n and (x, y + 1) not in wet:
            down = yield from routes(x, y + 1)
        if x < m and (x + 1, y) not in wet:
            right = yield from routes(x + 1, y)
        total = (down + right) % MOD
        yield Step("return" if down or right else "dead-end", x, y, total, (down, right))
        return total

    if (1, 1) in wet:
        return 0
    return (yield from routes(1, 1))


def memo(m: int, n: int, puddles: Pairs) -> Steps:
    wet = {(x, y) for x, y in puddles}
    known: Table = {}

    def routes(x: int, y: int) -> Steps:
        if (x, y) in known:
            yield Step("hit", x, y, None, (known[x, y],))
            return known[x, y]
        down = right = 0
        yield Step("call", x, y)
        if (x, y) == (m, n):
            known[x, y] = 1
            yield Step("school", x, y, 1)
            return 1
        if y < n and (x, y + 1) not in wet:
            down = yield from routes(x, y + 1)
        if x < m and (x + 1, y) not in wet:
            right = yield from routes(x + 1, y)
        known[x, y] = (down + right) % MOD
        yield Step("store", x, y, known[x, y], (down, right))
        return known[x, y]

    if (1, 1) in wet:
        return 0
    return (yield from routes(1, 1))


def bottom_up(m: int, n: int, puddles: Pairs) -> Steps:
    wet = {(x, y) for x, y in puddles}
    ways = [[0] * (m + 1) for _ in range(n + 1)]
    ways[0][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if (x, y) in wet:
                yield Step("puddle", x, y)
                continue
            up, left = ways[y - 1][x], ways[y][x - 1]
            ways[y][x] = (up + left) % MOD
            yield Step("sum", x, y, ways[y][x], (up, left))
    return ways[n][m]


def border_first(m: int, n: int, puddles: Pairs) -> Steps:
    wet = {(x, y) for x, y in puddles}
    ways: Table = {}
    blocked = set(wet)
    top = [(x, 1) for x in range(1, m + 1)]
    side = [(1, y) for y in range(2, n + 1)]
    for x, y in top + side:
        if (x, y) in wet:
            yield Step("border-puddle", x, y)
            continue
        if {(x, y - 1), (x - 1, y)} & blocked:
            blocked.add((x, y))
            yield Step("cut-off", x, y, 0)
        else:
            ways[x, y] = 1
            yield Step("border", x, y, 1)
    for y in range(2, n + 1):
        for x in range(2, m + 1):
            up, left = (x, y - 1), (x - 1, y)
            if (x, y) in wet:
                yield Step("puddle", x, y)
                continue
            if up in blocked and left in blocked:
                blocked.add((x, y))
                yield Step("both-blocked", x, y, 0)
            elif up in blocked:
                ways[x, y] = ways[left]
                yield Step("up-blocked", x, y, ways[left])
            elif left in blocked:
                ways[x, y] = ways[up]
                yield Step("left-blocked", x, y, ways[up])
            else:
                ways[x, y] = (ways[up] + ways[left]) % MOD
                yield Step("neither-blocked", x, y, ways[x, y], (ways[up], ways[left]))
    return ways.get((m, n), 0)


def bfs(m: int, n: int, puddles: Pairs) -> Steps:
    wet = {(x, y) for x, y in puddles}
    if (1, 1) in wet:
        return 0
    ways = {(1, 1): 1}
    queue = deque([(1, 1)])
    yield Step("start", 1, 1, 1)
    while queue:
        here = queue.popleft()
        yield Step("take", *here, None, (ways[here],))
        for dx, dy in (0, 1), (1, 0):
            x, y = here[0] + dx, here[1] + dy
            if x > m or y > n or (x, y) in wet:
                continue
            if (x, y) not in ways:
                ways[x, y] = ways[here]
                queue.append((x, y))
                yield Step("first-down" if dy else "first-right", x, y, ways[x, y])
            else:
                had = ways[x, y]
                ways[x, y] = (had + ways[here]) % MOD
                yield Step("again", x, y, ways[x, y], (had, ways[here]))
    return ways.get((m, n), 0)
