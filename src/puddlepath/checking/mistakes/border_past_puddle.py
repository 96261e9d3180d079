"""The first row or column stays 1 beyond a puddle."""

from collections.abc import Iterator
from itertools import permutations

from puddlepath.checking.evidence import SEVERAL, Evidence
from puddlepath.checking.mistakes.mistake import Detection, Mistake, detected_if
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.checking.models import misreadings
from puddlepath.messages import Message
from puddlepath.problems import Case, Problem
from puddlepath.problems.generators import both_ways
from puddlepath.syntax.code import (
    ParsedCode,
    Place,
    place_of,
)
from puddlepath.syntax.edits import (
    Edits,
    blaming,
    indent_of,
    is_operand,
    offset_of,
    rewrite,
    shift,
    text_with,
    together,
    with_operator,
)
from puddlepath.syntax.loops import (
    counter_of,
    header_text,
    start_of,
)
from puddlepath.syntax.puddles import marks, puddle_test_for
from puddlepath.syntax.tree import LOOPS, Kind, Node

TITLE = Message(
    en="the border stays 1 past a puddle", ko="첫 행·첫 열을 물웅덩이 뒤까지 1로 초기화"
)
WHY = Message(
    en="There is only one way along the first row or column (the last, if you fill backwards). A puddle there cuts off every cell behind it, but your answer still counts a route through them.",
    ko="첫 행과 첫 열(거꾸로 채운다면 마지막 행과 열)에는 길이 하나뿐입니다. 거기에 물웅덩이가 있으면 그 뒤 칸은 모두 갈 수 없는데, 내 풀이는 그 칸을 지나는 경로를 세고 있습니다.",
)
HINT = Message(
    en="Find where your code says that a cell of the border has 1 route. Is that still so once a puddle lies before it?",
    ko="테두리 칸의 경로 수를 1로 정하는 곳을 찾아보세요. 그 앞에 물웅덩이가 있어도 1일까요?",
)
REASON = Message(
    en="A cell of the border has one route only until a puddle lies before it.",
    ko="테두리 칸의 경로 수는 그 앞에 물웅덩이가 없을 때만 1입니다.",
)


def detect(evidence: Evidence) -> Detection | None:
    if fault := misreadings.blame(evidence):
        return detected_if(fault.border is not None)
    return detected_if(_only_the_border_leaks(evidence))


def _only_the_border_leaks(evidence: Evidence) -> bool:
    """Tell whether each wrong answer has too many routes, and a puddle on the same border."""
    failed, wrong = evidence.failed, evidence.wrong(evidence.small)
    is_one_line = min(failed.m, failed.n) == 1 and len(failed.puddles) == 1
    too_many = all(
        got.number is not None and case.exact < got.number <= Case(case.m, case.n).exact
        for case, got in wrong.items()
    )
    on_first = all(map(_has_wet_border, wrong))
    on_last = all(_has_wet_border(case.turned()) for case in wrong)
    return is_one_line and len(wrong) >= SEVERAL and too_many and (on_first or on_last)


def _has_wet_border(case: Case) -> bool:
    return any(x == 1 or y == 1 for x, y in case.puddles)


def _on_each_border(problem: Problem) -> list[Case]:
    """In a grid wider than one column, a table that starts from school has other borders."""
    case = problem.limits.nearest(Case(1, 4, ((1, 2),)))
    return both_ways([case] if case.m == 1 else [case, case.turned()])


def _stop_at_a_puddle(code: ParsedCode) -> Iterator[Edits]:
    """Mend either border, or both in the same way."""
    cells = [(cell, one) for cell, one in _ones(code) if code.repeats(cell.node)]
    for mend in _break_the_loop, _copy_the_cell_before, _copy_along_the_loop:
        mended = [edits for cell, one in cells if (edits := mend(code, cell, one))]
        yield from mended
        yield together(mended)


def _ones(code: ParsedCode) -> Iterator[tuple[Place, Node]]:
    """Yield each cell that is given a 1, at once or by a choice such as `wet ? 0 : 1`."""
    for cell, value in code.cell_assignments:
        yield from ((cell, one) for one in value.arms or [value] if one.number == 1)


def _break_the_loop(code: ParsedCode, cell: Place, one: Node) -> Edits:
    write, loops = code.dialect, cell.node.above(*LOOPS)
    if len(loops) != 1 or any(part.operator == "&&" for part in loops[0].header):
        return ()
    leave = write.statement("break")
    for branch in loops[0].find(Kind.IF)[:1]:
        if skips := branch.find(Kind.CONTINUE):
            return rewrite(skips[0], leave)
        if branch.find(Kind.BREAK):
            return ()
        if branch.otherwise is None and branch.holds(one):
            return write.with_else(branch, leave)
        for other in branch.arms:
            if not other.holds(one) and other.statements:
                return write.after(other.statements[-1], leave)
    test = puddle_test_for(code, cell)
    return write.before(cell.node.statement, write.one_line_if(test, "break")) if test else ()


def _copy_the_cell_before(code: ParsedCode, cell: Place, one: Node) -> Edits:
    """Under a test such as `i == 0 or j == 0`, take the count from the one neighbour."""
    tests = [b.test for b in cell.node.above(Kind.IF)[:1] if b.test.operator != "&&"]
    indexes, edges = [index.meaning for index in cell.indexes], dict[str, Node]()
    for equal in [each for test in tests for each in test.walk() if each.operator == "=="]:
        edges |= {a.meaning: b for a, b in permutations(equal.operands) if a.meaning in indexes}
    if not edges:
        return ()
    value = one.text
    for index in cell.indexes:
        if list(edges) == [index.meaning]:
            continue  # along this border, it does not move
        edge = edges.get(index.meaning) or next(iter(edges.values()))
        step = -1 if edge.number is not None else 1  # from home, or back from school
        is_inside = f"{index.text} {'>' if step < 0 else '<'} {edge.text}"
        neighbour = text_with(cell.node, shift(index, step))
        value = code.dialect.choice.format(test=is_inside, yes=neighbour, no=value)
    return rewrite(one, value)


def _copy_along_the_loop(code: ParsedCode, cell: Place, one: Node) -> Edits:
    """In a loop along one border, take the count from the cell before."""
    loops, moving = cell.node.above(*LOOPS), [index for index in cell.indexes if index.names()]
    fixed = [index.number for index in cell.indexes if index.number is not None]
    if len(loops) != 1 or len(moving) != 1 or len(fixed) != 1:
        return ()
    start, home = start_of(loops[0]), int(fixed[0])
    before = text_with(cell.node, shift(moving[0], -1))
    if start and start.number == home + 1:
        return rewrite(one, before)
    choice = code.dialect.choice.format(test=f"{moving[0].text} > {home}", yes=before, no=one.text)
    return rewrite(one, f"({choice})" if is_operand(one) else choice)


def _carry_puddles_along(code: ParsedCode) -> Iterator[Edits]:
    """Where the border was all 1 before the puddles were marked, add a loop along each side."""
    for cell in code.computed[:1]:
        loops = cell.node.above(*LOOPS)[:2]
        by_counter = {counter_of(loop): loop for loop in loops}
        starts = [start_of(by_counter[i.text]) for i in cell.indexes if i.text in by_counter]
        firsts = [int(start.number) for start in starts if start and start.number]
        if len(firsts) != 2 or len(cell.indexes) != 2:
            return
        lines = []
        for along, across in (0, 1), (1, 0):
            loop = by_counter[cell.indexes[along].text]
            on_border = rewrite(cell.indexes[across], str(firsts[across] - 1))
            here = text_with(cell.node, on_border)
            before = text_with(cell.node, on_border + shift(cell.indexes[along], -1))
            lines.append(f"{header_text(loop)} {_cutting_off(code, here, before)}")
        added = code.dialect.before(loops[-1], f"\n{indent_of(loops[-1])}".join(lines))
        yield added + blaming(*_where_ones_are_set(code, cell.table, loops[-1]))


def _cutting_off(code: ParsedCode, here: str, before: str) -> str:
    """Write a statement that turns a 1 behind a puddle into 0, and leaves any marker as it is."""
    write = code.dialect
    if any(mark.number == 0 for _, mark in marks(code)):
        return write.statement(f"{here} *= {before}")
    is_cut_off = f"{here} {write.equal} 1 {write.both} {before} {write.unequal} 1"
    if write.blocks_by_indent:  # an `if` cannot follow a loop's header on its line
        return f"{here} = " + write.choice.format(test=is_cut_off, yes="0", no=here)
    return write.one_line_if(is_cut_off, f"{here} = 0")


def _where_ones_are_set(code: ParsedCode, table: str, main_loop: Node) -> Iterator[Node]:
    """The loops that are added mend what these earlier lines did."""
    for assignment in code.find(Kind.ASSIGNMENT):
        ones = [one for one in assignment.value.find(Kind.NUMBER) if one.number == 1]
        has_a_one = any(one.parent and not offset_of(one.parent) for one in ones)  # not in m + 1
        target = place_of(assignment.target)
        is_the_table = (target.table if target else assignment.target.text) == table
        if has_a_one and is_the_table and assignment.end <= main_loop.start:
            yield assignment


def _only_at_the_corner(code: ParsedCode) -> Iterator[Edits]:
    """Turn `if (x == 1 || y == 1) return 1` into a test for home alone."""
    for branch in code.find(Kind.IF):
        test = branch.test
        gives_one = any(number.number == 1 for number in branch.then.find(Kind.NUMBER)[-1:])
        if gives_one and test.operator == "||" and all(p.operator == "==" for p in test.operands):
            yield with_operator(test, code.dialect.both)


BORDER_PAST_PUDDLE = Mistake(
    id="border-past-puddle",
    detect=detect,
    remedies=[
        Remedy(propose=_stop_at_a_puddle, cures=Symptom.PUDDLES, reason=REASON, proves=True),
        Remedy(
            propose=_carry_puddles_along,
            is_last_resort=True,
            cures=Symptom.PUDDLES,
            reason=REASON,
            proves=True,
        ),
        Remedy(propose=_only_at_the_corner, cures=Symptom.PUDDLES, reason=REASON, proves=True),
    ],
    exposed_by=_on_each_border,
    shows_in_answers=True,
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=Problem.has_table_and_puddles,
)
