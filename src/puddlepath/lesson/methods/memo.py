"""Walk the routes, and remember each cell's answer."""

from puddlepath.grid import MOD
from puddlepath.lesson.method import Method, Pairs, Steps, Table
from puddlepath.lesson.steps import Kind, Step
from puddlepath.messages import explaining as words


def solution(m: int, n: int, puddles: Pairs) -> Steps:
    wet = {(x, y) for x, y in puddles}
    known: Table = {}

    def routes(x: int, y: int) -> Steps:
        if (x, y) in known:
            yield Step(Kind.HIT, x, y, None, (known[x, y],))
            return known[x, y]
        down = right = 0
        yield Step(Kind.CALL, x, y)
        if (x, y) == (m, n):
            known[x, y] = 1
            yield Step(Kind.SCHOOL, x, y, 1)
            return 1
        if y < n and (x, y + 1) not in wet:
            down = yield from routes(x, y + 1)
        if x < m and (x + 1, y) not in wet:
            right = yield from routes(x + 1, y)
        known[x, y] = (down + right) % MOD
        yield Step(Kind.STORE, x, y, known[x, y], (down, right))
        return known[x, y]

    if (1, 1) in wet:
        return 0
    return (yield from routes(1, 1))


MEMO = Method(
    id="memo",
    solution=solution,
    name=words.MEMO,
    idea=words.MEMO_IDEA,
    rule=words.MEMO_RULE,
    law=words.MEMO_LAW,
    recursive=True,
)
