"""The first row or column stays 1 beyond a puddle."""

from collections.abc import Iterator

from puddlepath.checking.evidence import SEVERAL, Evidence
from puddlepath.checking.fixing.code import Code, Place, indent_of, start_of
from puddlepath.checking.fixing.edits import (
    Edits,
    rewrite,
    shift,
    text_with,
    together,
    with_operator,
)
from puddlepath.checking.fixing.puddles import marks, tests_for_a_puddle
from puddlepath.checking.fixing.remedy import Remedy, Symptom
from puddlepath.checking.fixing.tree import LOOPS, Kind, Node
from puddlepath.checking.mistakes.mistake import Finding, Mistake, found_if
from puddlepath.checking.models import misreadings
from puddlepath.checking.where.suspects.cells import writer_of_the_wrong_cell
from puddlepath.messages import Message
from puddlepath.problems import Case, Problem
from puddlepath.problems.generators import both_ways

TITLE = Message(en="the border stays 1 past a puddle", ko="물웅덩이 뒤의 테두리 칸을 1로 채움")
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


def detect(evidence: Evidence) -> Finding | None:
    if fault := misreadings.blame(evidence):
        return found_if(fault.border is not None)
    return found_if(_only_the_border_leaks(evidence))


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


def _stop_at_a_puddle(code: Code) -> Iterator[Edits]:
    """Mend either border, or both in the same way."""
    cells = [(cell, one) for cell, one in _ones(code) if code.repeats(cell.node)]
    for mend in _break_the_loop, _copy_the_cell_before, _copy_along_the_loop:
        mended = [edits for cell, one in cells if (edits := mend(code, cell, one))]
        yield from mended
        yield together(mended)


def _ones(code: Code) -> Iterator[tuple[Place, Node]]:
    """Yield each cell that is given a 1, at once or by a choice such as `wet ? 0 : 1`."""
    for cell, value in code.cell_assignments:
        values = value.parts[1:] if value.kind is Kind.CHOICE else [value]
        yield from ((cell, one) for one in values if one.number == 1)


def _break_the_loop(code: Code, cell: Place, one: Node) -> Edits:
    loops = cell.node.above(*LOOPS)
    if len(loops) != 1 or any(part.operator == "&&" for part in loops[0].parts):
        return ()
    for branch in loops[0].find(Kind.IF)[:1]:
        if skips := branch.find(Kind.CONTINUE):
            return rewrite(skips[0], code.line("break"))
        if branch.find(Kind.BREAK):
            return ()
        if len(branch.parts) == 2 and branch.holds(one):
            return code.otherwise(branch, code.line("break"))
        for other in branch.parts[1:]:
            if not other.holds(one) and other.statements:
                return code.after(other.statements[-1], code.line("break"))
    for test in tests_for_a_puddle(code, cell):
        return code.before(cell.node.statement, code.when(test, "break"))
    return ()


def _copy_the_cell_before(code: Code, cell: Place, one: Node) -> Edits:
    """Under a test such as `i == 0 or j == 0`, take the count from the one neighbour."""
    tests = [branch.parts[0] for branch in cell.node.above(Kind.IF)[:1]]
    edges = [t for test in tests for t in test.find(Kind.OPERATION) if t.operator == "=="]
    edges = [edge for edge in edges if edge.parts[0].text in (i.text for i in cell.indexes)]
    if not edges or tests[0].operator == "&&":
        return ()
    value = one.text
    for index in cell.indexes:
        if all(edge.parts[0].text == index.text for edge in edges):
            continue  # along this border, it does not move
        edge = next((e for e in edges if e.parts[0].text == index.text), edges[0]).parts[1]
        step = -1 if edge.number is not None else 1  # from home, or back from school
        test = f"{index.text} {'>' if step < 0 else '<'} {edge.text}"
        neighbour = text_with(cell.node, shift(index, step))
        value = code.dialect.choice.format(test=test, yes=neighbour, no=value)
    return rewrite(one, value)


def _copy_along_the_loop(code: Code, cell: Place, one: Node) -> Edits:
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
    return rewrite(one, f"({choice})" if one.parent and one.parent.kind is Kind.CHOICE else choice)


def _carry_puddles_along(code: Code) -> Iterator[Edits]:
    """Where the border was all 1 before the puddles were marked, add a loop along each side."""
    for cell in code.computed[:1]:
        loops = cell.node.above(*LOOPS)[:2]
        counters = {name.text: loop for loop in loops for name in loop.parts[0].find(Kind.NAME)[:1]}
        starts = [start_of(counters[i.text]) for i in cell.indexes if i.text in counters]
        if len(starts) != 2 or len(cell.indexes) != 2 or not all(s and s.number for s in starts):
            return
        lines = []
        for along, across in (0, 1), (1, 0):
            start, loop = starts[across], counters[cell.indexes[along].text]
            assert start and start.number
            on_border = rewrite(cell.indexes[across], str(int(start.number) - 1))
            here = text_with(cell.node, on_border)
            before = text_with(cell.node, on_border + shift(cell.indexes[along], -1))
            header = loop.source[loop.start : loop.parts[-1].start].split("\n")[0].rstrip()
            lines.append(f"{header} {_cutting_off(code, here, before)}")
        yield code.before(loops[-1], f"\n{indent_of(loops[-1])}".join(lines))


def _cutting_off(code: Code, here: str, before: str) -> str:
    """Write a statement that turns a 1 behind a puddle into 0, and leaves any marker as it is."""
    if any(mark.number == 0 for _, mark in marks(code)):
        return code.line(f"{here} *= {before}")
    dialect = code.dialect
    is_cut_off = f"{here} {dialect.equal} 1 {dialect.both} {before} {dialect.unequal} 1"
    if dialect.has_braces:
        return code.when(is_cut_off, f"{here} = 0")
    return f"{here} = " + dialect.choice.format(test=is_cut_off, yes="0", no=here)  # on one line


def _where_ones_are_set(code: Code) -> list[int]:
    """The loops that are added mend what these earlier lines did."""
    cell = code.computed[0]
    table, main_loop = cell.node.find(Kind.NAME)[0].text, cell.node.above(*LOOPS)[-1]
    lines = set()
    for assignment in code.find(Kind.ASSIGNMENT):
        target, value = assignment.parts[0], assignment.parts[-1]
        offsets = [step.parts[1] for step in value.find(Kind.OPERATION)]  # as in m + 1
        has_a_one = any(one.number == 1 and one not in offsets for one in value.find(Kind.NUMBER))
        is_the_table = table in [name.text for name in target.find(Kind.NAME)[:1]]
        if has_a_one and is_the_table and assignment.end <= main_loop.start:
            lines.add(assignment.line)
    return sorted(lines)


def _only_at_the_corner(code: Code) -> Iterator[Edits]:
    """Turn `if (x == 1 || y == 1) return 1` into a test for home alone."""
    for branch in code.find(Kind.IF):
        test, then = branch.parts[:2]
        gives_one = any(number.number == 1 for number in then.find(Kind.NUMBER)[-1:])
        if gives_one and test.operator == "||" and all(p.operator == "==" for p in test.parts):
            yield with_operator(test, code.dialect.both)


BORDER_PAST_PUDDLE = Mistake(
    id="border-past-puddle",
    detect=detect,
    remedies=[
        Remedy(propose=_stop_at_a_puddle, cures=Symptom.WET, reason=REASON, proves=True),
        Remedy(
            propose=_carry_puddles_along,
            cures=Symptom.WET,
            reason=REASON,
            proves=True,
            blames=_where_ones_are_set,
        ),
        Remedy(propose=_only_at_the_corner, cures=Symptom.WET, reason=REASON, proves=True),
    ],
    suspect=writer_of_the_wrong_cell,
    exposed_by=_on_each_border,
    shows_in_answers=True,
    title=TITLE,
    why=WHY,
    hint=HINT,
    occurs_in=Problem.has_table_and_puddles,
)
