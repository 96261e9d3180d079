"""Walk every route, and remember nothing."""

from puddlepath.grid import MOD
from puddlepath.lesson.method import Method, Pairs, Steps
from puddlepath.lesson.methods.memo import MEMO
from puddlepath.lesson.steps import Kind, Step
from puddlepath.messages import explaining as words


def solution(m: int, n: int, puddles: Pairs) -> Steps:
    wet = {(x, y) for x, y in puddles}

    def routes(x: int, y: int) -> Steps:
        yield Step(Kind.ENTER, x, y)
        if (x, y) == (m, n):
            yield Step(Kind.SCHOOL, x, y, 1)
            return 1
        down = right = 0
        if y < n and (x, y + 1) not in wet:
            down = yield from routes(x, y + 1)
        if x < m and (x + 1, y) not in wet:
            right = yield from routes(x + 1, y)
        total = (down + right) % MOD
        yield Step(Kind.RETURN if down or right else Kind.DEAD_END, x, y, total, (down, right))
        return total

    if (1, 1) in wet:
        return 0
    return (yield from routes(1, 1))


BRUTE_FORCE = Method(
    id="brute-force",
    solution=solution,
    name=words.BRUTE_FORCE,
    idea=words.BRUTE_FORCE_IDEA,
    rule=words.BRUTE_FORCE_RULE,
    law=words.BRUTE_FORCE_LAW,
    recursive=True,
    finished_by=MEMO,  # it stores just what brute force would return
    max_steps=10_000,
)
