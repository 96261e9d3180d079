"""The lines that read the puddles' coordinates, and that ask whether a cell is one."""

import re
from collections import Counter

from puddlepath.checking.recording import Act, ProbeHit, Recording
from puddlepath.checking.where import code, telling
from puddlepath.checking.where.study import Pointer, Study
from puddlepath.checking.where.survey import Run
from puddlepath.messages import Text
from puddlepath.messages import where as words
from puddlepath.problems.problem import Parameter

MARK_FOLLOWS_WITHIN = 3  # lines
ENDS = 2  # cells: home and school
_MAP_SYMBOL = r"""['"][#*]['"]|[!=]=\s*['"]\.['"]"""
_SEARCH = r"\.(includes|indexOf|has|contains|containsKey|count|find|some|findIndex)\("
_LOOP_VARIABLES = (
    r"\bfor\s+(.+?)\s+in\s",  # Python
    r"\bfor\s*\(([^;]+?)(?::|\sof\s|\sin\s)",  # the others
    r"\.forEach\(\s*(?:function\s*)?(.+?)(?:=>|\{)",
)


def reading_of_the_puddles(study: Study) -> Pointer | None:
    """Point at the first line that puts a puddle's coordinates to use."""
    if not study.problem.has_puddles():
        return None
    if study.problem.passes(Parameter.MATRIX):
        return _look_at_the_matrix(study)
    line = _first_use(study)
    if line is None:
        return None
    use = words.READS_PUDDLES if study.problem.call else words.TESTS_PUDDLE
    facts = _where_the_mark_landed(study, line) or [use(line=line)]
    wrong = study.first_wrong
    is_told = wrong is not None and wrong.event.line == line and wrong.event.act is Act.WRITE
    return Pointer(line, facts if is_told else [*facts, *telling.first_wrong(study)])


def search_for_a_puddle(study: Study) -> Pointer | None:
    """Point at the line that searches the puddles, or a collection that was made from them."""
    if study.problem.passes(Parameter.MATRIX):
        return _look_at_the_matrix(study)
    recording = study.recording
    if lost := _overwriting_of_the_mark(study):
        return lost
    holders = _puddle_names(study)
    if first_use := _first_use(study):
        text = recording.code[first_use]
        holders |= set(re.findall(rf"({code.NAME})(?:\s*{code.ASSIGN}|\.(?:add|push|app))", text))
    names = code.word(holders)
    searches = rf"{names}{_SEARCH}|\b(if|elif|else|and|or|return)\b.*\bin\s+{names}"
    if line := code.first_line_with(recording, searches):
        return Pointer(line, [words.TESTS_PUDDLE(line=line), *telling.first_wrong(study)])
    return reading_of_the_puddles(study)


def _overwriting_of_the_mark(study: Study) -> Pointer | None:
    """Point at a line that put a count where the puddle had been rightly marked."""
    table, marking = study.table, _first_use(study)
    if table is None:
        return None
    for puddle in study.run.case.puddles:
        writes = [entry.event for entry in table.history.get(puddle, []) if entry.is_written]
        if len(writes) > 1 and writes[0].line == marking and writes[0].value != writes[-1].value:
            mark, later = writes[0], next(w for w in writes if w.value != writes[0].value)
            marked = words.MARKED(line=mark.line, puddle=study.name(puddle), place=mark.place)
            lost = words.MARK_LOST(line=later.line, value=telling.shown(later.value))
            return Pointer(later.line, [marked, lost])
    return None


def _look_at_the_matrix(study: Study) -> Pointer | None:
    """Point at the line that tests the most cells of the judge's matrix."""
    recording = (study.plain or study.run).recording
    names = _puddle_names(study)
    reads = Counter(
        event.line
        for event in recording.only(Act.READ)
        if event.name in names and len(event.indexes) == 2
    )
    for line, _ in reads.most_common():
        if code.says(recording, line, code.TEST):
            return Pointer(line, [words.TESTS_PUDDLE(line=line), *telling.first_wrong(study)])
    return None


def _puddle_names(study: Study) -> set[str]:
    """Return the last parameter of the function that the judge calls, and its other names."""
    if study.entry is None or not study.problem.has_puddles():
        return set()
    names = set(study.entry.parameters[-1:])
    named = [function for function in study.recording.functions if function.name]
    for text in study.recording.code.values():
        if copy := re.search(rf"({code.NAME})\s*=\s*{code.word(names)}\s*(;|$)", text):
            names.add(copy[1])
        for function in named:
            for arguments in re.findall(rf"{code.word(function.name)}\(([^()]*)\)", text):
                # From the right, since a method's `self` is not among its arguments.
                given = zip(arguments.split(",")[::-1], function.parameters[::-1], strict=False)
                names |= {name for argument, name in given if argument.strip() in names}
    return names


def _first_use(study: Study) -> int | None:
    """Follow the puddles through loops and plain variables, to a line that does more with them."""
    recording, names = study.recording, _puddle_names(study)
    headers = {f.lines[0] for f in recording.functions if f.name and len(f.lines) > 1}
    accesses = {e.line for e in recording.events if e.act is Act.WRITE}
    if recording.unfinished:
        accesses.add(recording.unfinished.line)
    for line, text in recording.code.items():
        text = _without_idle_mentions(text, names, recording)
        if line in headers or not re.search(code.word(names), text):
            continue
        if line in accesses:
            return line
        handed_on = _handed_on(text, names)
        if not handed_on:
            return _mark_after(recording, line, accesses) or line
        names |= handed_on
    return _test_of_the_map(study)


def _mark_after(recording: Recording, line: int, writers: set[int]) -> int | None:
    """Go on from `x = p[0]` to the `map[x][y] = -1` that follows, where one change mends both."""
    variables = re.findall(rf"({code.NAME})\s*{code.ASSIGN}", recording.code[line])
    as_index = rf"\[\s*{code.word(variables)}"
    following = code.lines_with(
        recording, as_index, range(line + 1, line + 1 + MARK_FOLLOWS_WITHIN)
    )
    return next((later for later in following if later in writers), None)


def _without_idle_mentions(text: str, names: set[str], recording: Recording) -> str:
    """Drop what only counts the puddles, prints them, or passes them on whole."""
    whole, own = code.word(names), code.word(f.name for f in recording.functions if f.name)
    if re.search(
        rf"^\s*(print|console\.log|System\.out|cout)\b|{whole}\s*=\s*\[[][\d,\s]*\]", text
    ):
        return ""
    counted = rf"len\({whole}(\[0\])?\)|{whole}(\[0\])?\.(length|size\(\)|empty\(\))"
    tested = rf"\b(if|not)\s+{whole}\s*(:|and\b|[!=]=\s*\[)"
    copied = rf"{whole}\s*=\s*{whole}\s*(;|$)"
    text = re.sub(f"{counted}|{tested}|{copied}", "", text)
    if re.search(rf"{own}\(", text):
        text = re.sub(rf"(?<=[(,])\s*{whole}\s*(?=[,)])", "", text)
    return text


def _handed_on(text: str, names: set[str]) -> set[str]:
    """Return the variables that a line gives coordinates to, if that is all that it does."""
    is_header = re.search(r"[:{)]\s*$", text) and not re.search(r"\bif\b|[^=]=[^=>]|;", text)
    for pattern in _LOOP_VARIABLES:
        if is_header and (loop := re.search(pattern, text)):
            return set(re.findall(code.NAME, loop[1])) - {"int", "auto", "const", "let", "var"}
    # `x, y = p` and `p = puddles[i]` hold no choice. `x = p[0]` does, and so it is a use.
    whole = re.fullmatch(rf"(.+?){code.ASSIGN}\s*{code.word(names)}(\[[^\W\d]\w*\])?\s*;?\s*", text)
    return set(re.findall(code.NAME, whole[1])) - {"int", "const", "let", "var"} if whole else set()


def _test_of_the_map(study: Study) -> int | None:
    """For a program, which has no parameters: the first line that compares with a map's symbol.

    One that looks only at home or school gives way to any other.
    """
    lines = code.lines_with(study.recording, _MAP_SYMBOL)
    reads = Counter(event.line for event in (study.plain or study.run).recording.only(Act.READ))
    past_the_ends = [line for line in lines if not 0 < reads[line] <= ENDS]
    return min(past_the_ends or lines, default=None)


def _where_the_mark_landed(study: Study, line: int) -> list[Text]:
    """Say where a line put the only puddle's mark, and which cell of the table that is."""
    marks = [event for event in study.recording.writes if event.line == line]
    puddles = study.run.case.puddles
    if len(marks) != 1 or len(puddles) != 1 or len(marks[0].indexes) != 2:
        return []
    if study.plain and _writes_of(study.plain, line) != len(study.plain.case.puddles):
        return []  # it writes whether or not there is a puddle
    mark = marks[0]
    marked = words.MARKED(line=line, puddle=study.name(puddles[0]), place=mark.place)
    return [marked, *cell_at(study, mark)]


def _writes_of(run: Run, line: int) -> int:
    return sum(write.line == line for write in run.recording.writes)


def cell_at(study: Study, access: ProbeHit) -> list[Text]:
    """Say which cell some indexes stand for, if that is known and it is no puddle."""
    if not study.plain_table or len(access.indexes) != 2 or not _lies_as_the_table(study, access):
        return []
    case = study.run.case
    x, y = cell = study.plain_table.layout.cell(access.indexes, case)
    if not (1 <= x <= case.m and 1 <= y <= case.n):
        return [words.LANDED_OUTSIDE(cell=study.name(cell))]
    return [] if cell in case.puddles else [words.LANDED(cell=study.name(cell))]


def _lies_as_the_table(study: Study, mark: ProbeHit) -> bool:
    """Tell whether the array of marks is the table, or is read at the table's own indexes."""
    table = study.plain_table
    assert table
    layout = table.layout
    if layout.loop is not None or layout.variable.depth != 2:
        return False
    read = {e.indexes for e in table.run.recording.events if e.name == mark.name}
    cells = {layout.cell(indexes, table.run.case) for indexes in read if len(indexes) == 2}
    return len(table.counts.keys() - cells) <= 2  # the two ends may go unread
