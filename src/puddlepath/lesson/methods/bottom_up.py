"""Fill a padded table, row by row."""

from puddlepath.grid import MOD
from puddlepath.lesson.method import Method, Pairs, Steps, Table
from puddlepath.lesson.steps import Kind, Step
from puddlepath.messages import explaining as words


def solution(m: int, n: int, puddles: Pairs) -> Steps:
    wet = {(x, y) for x, y in puddles}
    ways = [[0] * (m + 1) for _ in range(n + 1)]
    ways[0][1] = 1
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            if (x, y) in wet:
                yield Step(Kind.PUDDLE, x, y)
                continue
            up, left = ways[y - 1][x], ways[y][x - 1]
            ways[y][x] = (up + left) % MOD
            yield Step(Kind.SUM, x, y, ways[y][x], (up, left))
    return ways[n][m]


def padding(width: int, height: int) -> Table:
    """Return row 0 and column 0: all 0, but for the 1 above home."""
    top = {(x, 0): 0 for x in range(width + 1)}
    side = {(0, y): 0 for y in range(1, height + 1)}
    return top | side | {(1, 0): 1}


BOTTOM_UP = Method(
    id="bottom-up",
    solution=solution,
    name=words.BOTTOM_UP,
    idea=words.BOTTOM_UP_IDEA,
    rule=words.BOTTOM_UP_RULE,
    law=words.BOTTOM_UP_LAW,
    padding=padding,
)
