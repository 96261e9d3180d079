"""Every route is walked."""

from collections.abc import Iterator

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.growth import Pace
from puddlepath.checking.mistakes.mistake import Detection, Mistake
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.checking.mistakes.rewrites.memos import add_a_memo, use_the_memo
from puddlepath.messages import Message
from puddlepath.syntax.code import (
    ParsedCode,
    place_of,
    places_in,
)
from puddlepath.syntax.edits import (
    Edits,
    blaming,
    indent_of,
    rewrite,
    together,
)
from puddlepath.syntax.memos import aliases_in
from puddlepath.syntax.tree import Kind

TITLE = Message(en="it walks every route", ko="메모이제이션 없는 완전 탐색")
WHY = Message(
    en="A grid has far more routes than cells: 17×18 has 306 cells, and over a billion routes. Your solution's time grows with the routes, or faster, and not with the cells.",
    ko="경로는 칸보다 훨씬 많습니다. 17×18 격자의 칸은 306개지만 경로는 10억 개가 넘습니다. 내 풀이의 실행 시간은 칸 수가 아니라 경로 수만큼, 또는 그보다 빠르게 늘어납니다.",
)
HINT = Message(
    en="The number of routes through a cell never changes, so work it out once and look it up after that.",
    ko="한 칸의 경로 수는 변하지 않으니 한 번만 계산하고, 그다음부터는 저장한 값을 쓰세요.",
)
TITLE_LOST = Message(en="the calls do not share one memo", ko="호출마다 다른 메모를 씀")
HINT_LOST = Message(
    en="Your code has a memo, yet cells are worked out again. Do all the calls share one memo, or is it copied, cleared or made anew?",
    ko="메모는 있는데 같은 칸을 다시 계산합니다. 모든 호출이 같은 메모를 쓰나요? 복사하거나 비우거나 새로 만들지는 않나요?",
)
REASON_KEPT = Message(
    en="A memo helps only if every call sees what the others have stored.",
    ko="다른 호출이 저장한 값을 볼 수 있어야 메모가 쓸모 있습니다.",
)
_EMPTY_DICTIONARIES = ("{}", "dict()", "Map()")
REASON = Message(
    en="This remembers each call's result, so that each cell is worked out once.",
    ko="호출 결과를 기억해 두므로 칸마다 한 번만 계산합니다.",
)


def detect(evidence: Evidence) -> Detection | None:
    if evidence.growth is None or evidence.growth.pace is not Pace.ROUTES:
        return None
    code = evidence.solution.code
    hint = HINT_LOST() if code and _has_a_memo(code) else None
    return Detection(facts=[evidence.growth.describe()], hint=hint)


def _has_a_memo(code: ParsedCode) -> bool:
    """Tell whether a function asks for a stored count, and stores one."""
    for function in code.find(Kind.FUNCTION):
        written = {place.table for place in places_in(function) if place.assignment}
        given = [each.value for each in function.find(Kind.RETURN)[:-1] if each.parts]
        if any(place and place.table in written for place in map(place_of, given)):
            return True
        # After `int& ret = memo[y][x]`, it does both through that name.
        assigned = [each.target.text for each in function.find(Kind.ASSIGNMENT)]
        aliases = [name for name in aliases_in(function) if assigned.count(name) > 1]
        if any(value.text in aliases for value in given):
            return True
    return False


def _keep_the_memo(code: ParsedCode) -> Iterator[Edits]:
    """Mend a memo that each call makes again."""
    entry = code.entry
    for call in entry.find(Kind.CALL) if entry else []:  # a helper that recurses through the entry
        for helper in [f for f in code.find(Kind.FUNCTION) if f.title == call.called]:
            again = [c for c in helper.find(Kind.CALL) if entry and c.called == entry.title]
            yield together(rewrite(each.callee, call.callee.text) for each in again)
    for function in code.recursions:
        for making in function.body.statements:
            if making in code.sizes or making.text.rstrip(";").endswith(_EMPTY_DICTIONARIES):
                moved = code.dialect.before(function.statement, making.text)
                yield moved + code.dialect.without(making) + blaming(making)


def _remember(code: ParsedCode) -> Iterator[Edits]:
    yield from [] if _has_a_memo(code) else add_a_memo(code)
    for function in code.recursions if code.dialect.remembers else []:
        if not any(place.assignment for place in places_in(function)):  # it has no memo to mend
            yield code.dialect.before(
                function, f"\n{indent_of(function)}".join(code.dialect.remembers)
            )


NO_MEMO = Mistake(
    id="no-memo",
    detect=detect,
    remedies=[
        Remedy(propose=use_the_memo, cures=Symptom.SLOW, reason=REASON, proves=True),
        Remedy(
            propose=_keep_the_memo,
            cures=Symptom.SLOW | Symptom.NO_PUDDLES,
            reason=REASON_KEPT,
            title=TITLE_LOST,
            hint=HINT_LOST,
        ),
        Remedy(propose=_remember, cures=Symptom.SLOW, reason=REASON, proves=True),
    ],
    exposed_by=lambda problem: problem.suite.largest[:1],
    title=TITLE,
    why=WHY,
    hint=HINT,
    is_slowness=True,
)
