"""Fill the first row and column, then the inner cells."""

from puddlepath.grid import MOD
from puddlepath.lesson.method import Method, Pairs, Steps, Table
from puddlepath.lesson.steps import Kind, Step
from puddlepath.messages import explaining as words


def solution(m: int, n: int, puddles: Pairs) -> Steps:
    wet = {(x, y) for x, y in puddles}
    ways: Table = {}
    blocked = set(wet)
    top = [(x, 1) for x in range(1, m + 1)]
    side = [(1, y) for y in range(2, n + 1)]
    for x, y in top + side:
        if (x, y) in wet:
            yield Step(Kind.BORDER_PUDDLE, x, y)
            continue
        if {(x, y - 1), (x - 1, y)} & blocked:
            blocked.add((x, y))
            yield Step(Kind.CUT_OFF, x, y, 0)
        else:
            ways[x, y] = 1
            yield Step(Kind.BORDER, x, y, 1)
    for y in range(2, n + 1):
        for x in range(2, m + 1):
            up, left = (x, y - 1), (x - 1, y)
            if (x, y) in wet:
                yield Step(Kind.PUDDLE, x, y)
                continue
            if up in blocked and left in blocked:
                blocked.add((x, y))
                yield Step(Kind.BOTH_BLOCKED, x, y, 0)
            elif up in blocked:
                ways[x, y] = ways[left]
                yield Step(Kind.UP_BLOCKED, x, y, ways[left])
            elif left in blocked:
                ways[x, y] = ways[up]
                yield Step(Kind.LEFT_BLOCKED, x, y, ways[up])
            else:
                ways[x, y] = (ways[up] + ways[left]) % MOD
                yield Step(Kind.NEITHER_BLOCKED, x, y, ways[x, y], (ways[up], ways[left]))
    return ways.get((m, n), 0)


BORDER_FIRST = Method(
    id="border-first",
    solution=solution,
    name=words.BORDER_FIRST,
    idea=words.BORDER_FIRST_IDEA,
    rule=words.BORDER_FIRST_RULE,
    law=words.BORDER_FIRST_LAW,
)
