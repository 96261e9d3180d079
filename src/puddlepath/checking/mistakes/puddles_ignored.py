"""No puddle ever matches: a tuple sought among lists, say, or arrays in a set."""

from collections.abc import Iterator

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.examples import LOPSIDED
from puddlepath.checking.mistakes.mistake import Detection, Mistake
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.messages import Message, Text
from puddlepath.problems import Case, Problem
from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.edits import Edit, Edits, guard, reshape, rewrite
from puddlepath.syntax.puddles import marks, pairs_sought
from puddlepath.syntax.tree import BRANCHES, Kind

TITLE = Message(en="the puddles are ignored", ko="물웅덩이가 반영되지 않음")
WHY = Message(
    en="On every grid, your answer is that of the same grid without its puddles.",
    ko="어느 격자에서든 내 결과가 물웅덩이가 하나도 없을 때의 답과 같습니다.",
)
TITLE_UNNAMED = Message(en="this line misses puddles", ko="이 줄이 물웅덩이를 놓침")
HINT = Message(
    en="Does any cell ever count as a puddle? Print something where your code handles one, and see whether that line runs, and whether a later line undoes it.",
    ko="물웅덩이로 처리되는 칸이 있나요? 물웅덩이를 처리하는 곳에 출력을 넣어 그 줄이 실행되는지, 그 뒤에 값이 다시 덮어써지지는 않는지 확인하세요.",
)
HINT_TUPLE = Message(
    en="Each puddle is a list. In Python (1, 2) == [1, 2] is False, so a tuple is never found among them.",
    ko="물웅덩이 하나하나는 리스트입니다. Python에서 (1, 2) == [1, 2]는 False라서 튜플로는 찾을 수 없습니다.",
)
HINT_IDENTITY = Message(
    en="Two arrays count as equal only if they are the very same object, so a new one is never found in a list or a set. Compare the numbers.",
    ko="배열은 내용이 같아도 같은 객체가 아니면 다른 값으로 취급되어, 새로 만든 배열은 목록이나 집합에서 찾을 수 없습니다. 숫자끼리 비교하세요.",
)
REASON = Message(
    en="Written the old way, this never found or marked a puddle.",
    ko="원래 코드로는 물웅덩이를 찾거나 표시하지 못했습니다.",
)
REASON_LOST = Message(
    en="A puddle needs a mark that no other cell holds, and must get 0 in place of the sum.",
    ko="물웅덩이는 다른 칸과 구별되는 값으로 표시하고, 합 대신 0을 넣어야 합니다.",
)
REASON_MARK = Message(
    en="This judge's map marks a blocked cell with another character.",
    ko="이 채점기의 지도는 막힌 칸을 다른 문자로 표시합니다.",
)

_OTHER_MARK = {"#": "*", "*": "#"}


def detect(evidence: Evidence) -> Detection | None:
    if not evidence.explained_by(lambda case: Case(case.m, case.n).exact, evidence.small):
        return None
    code = evidence.solution.code
    return Detection(hint=_hint_for_its_search(code) if code else None)


def _hint_for_its_search(code: ParsedCode) -> Text | None:
    """The results give the name. How it seeks a puddle only chooses the hint."""
    for pair in pairs_sought(code):
        search = pair.parent
        if search and search.operator in ("in", "not in") and pair.text.startswith("("):
            return HINT_TUPLE() if search.right.text in code.parameters else None
    for search in code.calls(*code.dialect.searches) if code.traits.arrays_by_identity else []:
        if any(argument.find(Kind.LIST) for argument in search.arguments):
            return HINT_IDENTITY()
    return None


def _find_the_puddles(code: ParsedCode) -> Iterator[Edits]:
    yield from code.dialect.compare_pairs(code)
    for comparison in code.operations("=="):
        if comparison.parent and comparison.parent.kind is Kind.STATEMENT:  # so it is unused
            yield reshape(comparison, "{} = {}", *comparison.operands)


def _look_at_the_mark(code: ParsedCode) -> Iterator[Edits]:
    """Give a marked cell 0, where the sum was written over its mark."""
    if not code.computed:
        return
    cell = code.computed[0]
    assignment = cell.assignment
    is_looked_at = any(branch.test.mentions(cell.node) for branch in code.find(*BRANCHES))
    if assignment not in code.sums or assignment.operator != "=" or is_looked_at:
        return
    for marked, mark in marks(code):
        if marked.table == cell.table:
            # A mark of 0 looks like any cell that is not yet filled.
            distinct = "-1" if mark.number == 0 else mark.text
            test = f"{cell.node.text} {code.dialect.equal} {distinct}"
            form = code.dialect.choice.format(test=test, yes="0", no="{}")
            remarked = rewrite(mark, distinct) if distinct != mark.text else ()
            yield remarked + guard(assignment.value, form)


def _seek_the_judges_mark(code: ParsedCode) -> Iterator[Edits]:
    """One judge's map has # where another's has *."""
    for literal in code.find(Kind.LITERAL):
        if other := _OTHER_MARK.get(literal.text[1:-1]):
            yield (Edit(literal.start + 1, literal.end - 1, other),)


PUDDLES_IGNORED = Mistake(
    id="puddles-ignored",
    detect=detect,
    remedies=[
        Remedy(
            propose=_find_the_puddles,
            cures=Symptom.SMALL,
            reason=REASON,
            title=TITLE_UNNAMED,
            hint=HINT,
        ),
        Remedy(propose=_look_at_the_mark, cures=Symptom.PUDDLES, reason=REASON_LOST, proves=True),
        Remedy(propose=_seek_the_judges_mark, cures=Symptom.SMALL, reason=REASON_MARK, proves=True),
    ],
    exposed_by=[LOPSIDED],
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=Problem.has_puddles,
)
