"""Home is set to 1, then the loop computes it again as 0."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.examples import SHORTEST
from puddlepath.checking.mistakes.mistake import Detection, Mistake
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.messages import Message
from puddlepath.problems import Problem
from puddlepath.syntax.code import (
    ParsedCode,
)
from puddlepath.syntax.edits import (
    Edits,
    blaming,
    with_operator,
)
from puddlepath.syntax.tree import LOOPS, Kind

TITLE = Message(en="home's 1 is overwritten", ko="시작 칸의 1을 덮어씀")
WHY = Message(
    en="Every count grows from the 1 that the table starts with. Your code sets that 1 and then replaces it with 0, so every count is 0.",
    ko="모든 경로 수는 시작 칸의 1에서 출발합니다. 그 1을 넣은 뒤에 다시 0으로 덮어써서 모든 칸이 0이 됩니다.",
)
HINT = Message(
    en="The loop also visits the starting cell, which has no neighbour to add up. What should it do there?",
    ko="반복문이 시작 칸도 계산하고 있습니다. 더할 이웃이 없는 그 칸에서는 어떻게 해야 할까요?",
)
LINES = Message(
    en="Line {first} wrote the 1, and line {second} wrote 0 in the same place.",
    ko="{first}번째 줄에서 1을 넣고, {second}번째 줄에서 같은 칸에 0을 넣었습니다.",
)
REASON = Message(
    en="Home has no neighbour to add up, so the loop must leave its 1 in place.",
    ko="집에는 더할 이웃이 없으므로, 반복문이 집의 1을 덮어쓰면 안 됩니다.",
)


def detect(evidence: Evidence) -> Detection | None:
    # A table that is right but never returned gives the same results, so look inside.
    if evidence.recording is None or not evidence.small_dry:
        return None
    if any(got.number != 0 for got in evidence.small_dry.values()):
        return None
    writes = evidence.recording.writes
    ones = Counter(write.name for write in writes if write.value == "1")
    for time, start in enumerate(writes):
        if start.value == "1" and ones[start.name] == 1:  # an array of visited cells has many
            for later in writes[time:]:
                if (later.place, later.value) == (start.place, "0"):
                    return Detection(facts=[LINES(first=start.line, second=later.line)])
    return None


def _spare_home(code: ParsedCode) -> Iterator[Edits]:
    """Skip home in the loop, or add to each cell in place of setting it."""
    for start, cell in product(code.starts, code.computed):
        assignment, loops = cell.assignment, cell.node.above(*LOOPS)
        is_same_table = start.table == cell.table and len(start.indexes) == len(cell.indexes)
        if not (is_same_table and loops and assignment and assignment.operator == "="):
            continue
        if len(assignment.value.find(Kind.OPERATION, Kind.CALL)) > 1 or assignment in code.sums:
            pairs = zip(cell.indexes, start.indexes, strict=True)
            tests = [f"{index.text} {code.dialect.equal} {home.text}" for index, home in pairs]
            is_home = f" {code.dialect.both} ".join(tests)
            body = loops[0].body
            skipping = code.dialect.before(
                body.statements[0], code.dialect.one_line_if(is_home, "continue")
            )
            skipping += blaming(assignment)
            adding = with_operator(assignment, "+=")
            yield from (skipping, adding) if body.kind is Kind.BLOCK else (adding, skipping)


START_OVERWRITTEN = Mistake(
    id="start-overwritten",
    detect=detect,
    remedies=[Remedy(propose=_spare_home, cures=Symptom.NO_PUDDLES, reason=REASON, proves=True)],
    exposed_by=[SHORTEST],
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=Problem.has_table,
)
