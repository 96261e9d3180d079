"""Routes may go up or left. Every grid up to 4×4 hides this."""

from collections import deque
from collections.abc import Iterator
from functools import partial
from itertools import combinations

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.mistake import Detection, Mistake, detected_if
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.grid.moves import DOWN, LEFT, RIGHT, UP, Move
from puddlepath.messages import Message
from puddlepath.problems import Case, Problem
from puddlepath.problems.generators import detour
from puddlepath.syntax.code import (
    ParsedCode,
)
from puddlepath.syntax.edits import (
    Edits,
    rewrite,
    together,
)
from puddlepath.syntax.tree import Kind, Node

TITLE = Message(en="routes go up or left", ko="위나 왼쪽으로도 움직임")
WHY = Message(
    en="A route moves only right and down. Your solution counts detours around the puddles where there is no route.",
    ko="경로는 오른쪽과 아래로만 움직입니다. 내 풀이는 길이 없을 때 물웅덩이를 돌아가는 우회로를 셉니다.",
)
HINT = Message(
    en="Look at your list of moves.",
    ko="이동 방향의 목록을 확인하세요.",
)
REASON = Message(en="A route moves only right and down.", ko="경로는 오른쪽과 아래로만 움직입니다.")


MOVES = 4


def detect(evidence: Evidence) -> Detection | None:
    models = [partial(_shortest, [RIGHT, DOWN, *back]) for back in ([LEFT, UP], [LEFT], [UP])]
    return detected_if(any(evidence.explained_by(model, evidence.small) for model in models))


def _shortest(moves: list[Move], case: Case) -> int:
    """Count the shortest routes that are made of these moves, by breadth-first search."""
    home = (1, 1)
    distance, ways, queue = {home: 0}, {home: 1}, deque([home])
    while queue:
        here = queue.popleft()
        for right, down in moves:
            x, y = there = here[0] + right, here[1] + down
            if not (1 <= x <= case.m and 1 <= y <= case.n) or there in case.puddles:
                continue
            if there not in distance:
                distance[there], ways[there] = distance[here] + 1, 0
                queue.append(there)
            if distance[there] == distance[here] + 1:
                ways[there] += ways[here]
    return ways.get((case.m, case.n), 0)


def _drop_the_moves_back(code: ParsedCode) -> Iterator[Edits]:
    """From one list of four moves, or from a pair of lists such as `dx` and `dy`."""
    lists = [node for node in code.find(Kind.LIST) if len(node.parts) == MOVES]
    fours = together(rewrite(n, "2") for n in code.find(Kind.NUMBER) if n.number == MOVES)
    for group in *combinations(lists, 1), *combinations(lists, 2):
        moves = zip(*(each.parts for each in group), strict=True)
        kept = [move for move in moves if not any(map(_goes_back, move))]
        if len(kept) == 2:
            yield fours + together(map(_with_only, group, zip(*kept, strict=True)))


def _goes_back(step: Node) -> bool:
    return any(node.operator == "-" or (node.number or 0) < 0 for node in step.walk())


def _with_only(items: Node, kept: tuple[Node, ...]) -> Edits:
    opening, closing = items.text[0], items.text[-1]
    inside = ", ".join(item.text for item in kept)
    return rewrite(items, inside if opening not in "([{" else opening + inside + closing)


FOUR_DIRECTIONS = Mistake(
    id="four-directions",
    detect=detect,
    remedies=[
        Remedy(propose=_drop_the_moves_back, cures=Symptom.PUDDLES, reason=REASON, proves=True)
    ],
    exposed_by=lambda problem: [
        detour(5, 5) if problem.limits.square else detour(5, 2).transposed()
    ],
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=Problem.has_table_and_puddles,
)
