"""What one solution's report says, in order and as data. A terminal or a page lays it out."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from puddlepath.checking.fix import DiffRow, ListedMistake
from puddlepath.checking.notes import Role
from puddlepath.checking.report import Counterexample, Report, case_of
from puddlepath.checking.table.where import Panel, Where
from puddlepath.checking.verdict import Verdict
from puddlepath.grid import MOD, Cell
from puddlepath.messages import Text, checking, fixing, printable, sources
from puddlepath.messages import report as words
from puddlepath.problems import PROGRAMMERS, Problem
from puddlepath.problems.lookup import problem_named
from puddlepath.problems.notation import Axes

MOST_DRY_SIDE = 12  # a larger grid without puddles would be a page of dots
LONGEST_RESULT = 60
MOST_PRINTED_LINES = 8
LONGEST_LINE = 200
MOST_INPUT_LINES = 16
GLIMPSE_LINES, GLIMPSE_WIDTH = 5, 60  # of an input that is too long to show
ROWS_OF_A_PART = 4  # of a table that is too large to show whole
FEWEST_COLUMNS = 2  # a cell, and the neighbour that it is added up from
MOST_EXPLAINED_SIDE = 100
MOST_EXPLAINED_PUDDLES = 30  # each is a word of the command


class Tone(Enum):
    """How a sentence should look."""

    PLAIN = auto()
    HEADING = auto()
    RIGHT = auto()
    WRONG = auto()
    MISTAKE = auto()
    QUIET = auto()


class Sentence(NamedTuple):
    """A message that is yet to be translated, or a tool's own words."""

    text: str
    tone: Tone = Tone.PLAIN


class Verbatim(NamedTuple):
    """Lines to copy, or that the solution printed."""

    lines: list[str]


class CommandLine(NamedTuple):
    """A command to type, and what to know of it. The page has a button in its place."""

    command: str
    remarks: list[Sentence]


class Input(NamedTuple):
    """The counterexample, to be drawn as a grid."""

    title: str
    example: Counterexample
    axes: Axes


class Tables(NamedTuple):
    """Panels over one grid, to be drawn side by side."""

    panels: tuple[Panel, ...]
    size: tuple[int, int]
    puddles: tuple[Cell, ...]
    axes: Axes


class Excerpt(NamedTuple):
    """Lines of the solution by number, of which some are to be looked at."""

    lines: dict[int, str]
    marked: list[int]


class Diff(NamedTuple):
    """The lines that a fix takes out and puts in."""

    rows: tuple[DiffRow, ...]


Part = Sentence | Verbatim | CommandLine | Input | Tables | Excerpt | Diff
Paragraph = list[Part]


def account(report: Report) -> list[Paragraph]:
    """Say what happened, on which input, why, where, and what to do before submitting."""
    errors, advice = [Role.ERROR], [Role.ADVICE]
    if report.verdict is Verdict.CRASH:  # a statement that throws on loading may be its cause
        errors = [Role.THROWS, *errors]
    else:
        advice = [Role.THROWS, *advice]

    paragraphs = [_notes(report, [Role.PREFACE]), _notes(report, errors, Tone.WRONG)]
    if len(report.mistakes) > 1:
        paragraphs.insert(1, [mistakes_counted(report)])
    if report.counterexample:
        paragraphs += _counterexample(report, report.counterexample)
    paragraphs += [_printed(report.printed), _diagnosis(report)]
    if report.where:
        paragraphs += [
            _tables(report.where, problem_named(report.problem)),
            _line(report, report.where),
        ]
    paragraphs += [_hints(report), *later_mistakes(report), _notes(report, advice)]
    return [paragraph for paragraph in paragraphs if paragraph]


def mistakes_counted(report: Report) -> Sentence:
    """Say how many mistakes there are."""
    return Sentence(fixing.COUNT(number=len(report.mistakes)), Tone.MISTAKE)


def later_mistakes(report: Report) -> list[Paragraph]:
    """Give each mistake after the first a name, its lines and a hint."""
    paragraphs = []
    for number, found in enumerate(report.mistakes[1:], start=2):
        paragraph: Paragraph = [Sentence(_name(found, number, report), Tone.MISTAKE)]
        paragraph += [Sentence(found.fact)] if found.fact else []
        if found.quoted:
            paragraph += (
                [Sentence(in_its_cell(words.IN_THIS_CELL(), found))] if found.notebook_cell else []
            )
            paragraph.append(
                Excerpt({n: safe(text) for n, text in found.quoted.items()}, found.lines)
            )
        paragraph += [Sentence(words.HINT(hint=found.hint))] if found.hint else []
        paragraphs.append(paragraph)
    if len(report.mistakes) > 1 and all(found.confirmed for found in report.mistakes):
        paragraphs.append([Sentence(fixing.ALL_TESTED(), Tone.QUIET)])
    return paragraphs


def fix_account(report: Report) -> list[Paragraph]:
    """Show the fix that was asked for, and why each part of it is needed."""
    fix = report.fix
    if fix is None:
        return [[Sentence(fixing.NONE_FOUND(), Tone.HEADING)]]
    reasons: Paragraph = []
    for found in report.mistakes:
        if found.reason:
            say = fixing.REASON if len(found.lines) == 1 else fixing.REASON_LINES
            reason = say(lines=_listed(found.lines), reason=found.reason)
            reasons.append(Sentence(in_its_cell(reason, found)))
    if fix.also:
        reasons.append(Sentence(fix.also))
    heading = fixing.COMPLETE() if fix.complete else fixing.PARTIAL()
    return [[Sentence(heading, Tone.HEADING), Diff(fix.rows)], reasons]


def in_its_cell(text: Text, found: ListedMistake) -> Text:
    """Say which cell of a notebook a sentence is about."""
    return sources.IN_CELL(cell=found.notebook_cell, note=text) if found.notebook_cell else text


def _listed(lines: list[int]) -> str:
    return ", ".join(map(str, lines))


def _name(found: ListedMistake, number: int, report: Report) -> Text:
    total, title = len(report.mistakes), found.title or fixing.NOT_FOUND()
    if total == 1:
        return words.MISTAKE(title=title, id=found.id) if found.id else fixing.TITLE(title=title)
    if found.id:
        return fixing.NUMBERED(number=number, total=total, title=title, id=found.id)
    return fixing.NUMBERED_TITLE(number=number, total=total, title=title)


def passed(report: Report) -> Text:
    """Say what a solution that passed was right on."""
    problem = problem_named(report.problem)
    if problem is PROGRAMMERS:
        return words.PASSED(cases=report.cases)
    return words.PASSED_ON(cases=report.cases, judge=problem.judge.name, title=problem.title)


def _notes(report: Report, roles: Iterable[Role], tone: Tone = Tone.PLAIN) -> Paragraph:
    return [Sentence(note, tone) for role in roles for note in report.notes if note.role is role]


def _counterexample(report: Report, example: Counterexample) -> list[Paragraph]:
    problem = problem_named(report.problem)
    kind = words.SMALLEST_FOUND
    if example.smallest:
        kind = words.SMALLEST
    elif report.verdict in (Verdict.SLOW, Verdict.MEMORY):
        kind = words.TOO_MUCH
    title = words.TITLE(kind=kind(), size=problem.notation.size(columns=example.m, rows=example.n))
    grid: Paragraph = [Input(title, example, problem.notation.axes)]
    if not example.puddles and max(example.m, example.n) > MOST_DRY_SIDE:
        could_be_wet = problem.has_puddles()
        grid = [Sentence(words.DRY(title=title) if could_be_wet else title, Tone.HEADING)]
    if problem.puddle and example.puddles:
        gloss = words.A_PUDDLE_IS(judge=problem.judge.name, word=problem.puddle())
        grid.append(Sentence(gloss, Tone.QUIET))

    answers: Paragraph = [
        Sentence(words.EXPECTED(value=example.expected), Tone.RIGHT),
        Sentence(words.GOT(value=answer_given(example)), Tone.WRONG),
    ]
    return [grid, answers, _as_a_test(example, problem)]


def answer_given(example: Counterexample) -> str:
    """Return the solution's answer as a person should see it."""
    if example.got is None:
        return checking.NO_ANSWER()
    return printable(example.got[:LONGEST_RESULT]) or checking.NO_OUTPUT()


def _as_a_test(example: Counterexample, problem: Problem) -> Paragraph:
    """Write the input as the judge does, and say how to try it."""
    if problem is PROGRAMMERS:
        return [Sentence(words.PASTE()), Verbatim([f"{example.input}  ->  {example.expected}"])]
    how = words.AS_TESTCASE(judge=problem.judge.name) if problem.call else words.AS_INPUT()
    lines = example.input.splitlines()
    if len(lines) <= MOST_INPUT_LINES and all(len(line) <= LONGEST_LINE for line in lines):
        return [Sentence(how), Verbatim(lines)]
    # A part of an input cannot be tried, so a glimpse of it is enough.
    start = [safe(line, GLIMPSE_WIDTH) for line in lines[:GLIMPSE_LINES]]
    whole = Sentence(words.WHOLE_INPUT(), Tone.QUIET)
    return [Sentence(words.INPUT_STARTS()), Verbatim(start), whole]


def _printed(printed: str) -> Paragraph:
    return [Sentence(words.PRINTED()), *_quoted(printed)] if printed.strip() else []


def _quoted(text: str) -> Paragraph:
    """Quote the start of a text, and say if there is more."""
    lines = text.replace("\r\n", "\n").rstrip().split("\n")
    quoted: Paragraph = [Verbatim([safe(line) for line in lines[:MOST_PRINTED_LINES]])]
    if len(lines) > MOST_PRINTED_LINES:
        quoted.append(Sentence(words.AND_MORE(), Tone.QUIET))
    return quoted


def safe(line: str, longest: int = LONGEST_LINE) -> str:
    """Return a line of the solution's own, short and fit to print."""
    line = line.expandtabs(4).rstrip()
    return printable(line if len(line) <= longest else line[:longest] + "...")


def _diagnosis(report: Report) -> Paragraph:
    findings, example = _notes(report, [Role.WHY, Role.OBSERVATION]), report.counterexample
    if len(report.mistakes) > 1 or any(found.title for found in report.mistakes):
        return [Sentence(_name(report.mistakes[0], 1, report), Tone.MISTAKE), *findings]
    is_explained = any(note.role is Role.WHY for note in report.notes)
    is_explained |= any(found.confirmed for found in report.mistakes)
    if example is None or report.verdict is not Verdict.WRONG or is_explained:
        return findings
    if report.where and report.where.table:
        return [*findings, Sentence(words.UNNAMED_WITH_TABLE())]
    return [*findings, *_right_table(example, problem_named(report.problem))]


def _right_table(example: Counterexample, problem: Problem) -> Paragraph:
    """Give the command that draws the right table, if there is one to compare with."""
    case = case_of(example)
    is_small = max(case.m, case.n) <= MOST_EXPLAINED_SIDE
    if not is_small or len(case.puddles) > MOST_EXPLAINED_PUDDLES:
        return [Sentence(words.UNNAMED_ALONE())]
    if problem.modulus is None and max(map(max, case.table())) >= MOD:  # `explain` takes remainders
        return [Sentence(words.UNNAMED_ALONE())]
    puddles = "".join(f" {x},{y}" for x, y in case.puddles)
    command = f"puddlepath explain {case.m} {case.n}{puddles}"
    order = [] if problem is PROGRAMMERS else [Sentence(words.COLUMNS_FIRST(), Tone.QUIET)]
    return [Sentence(words.UNNAMED()), CommandLine(command, order)]


def _tables(where: Where, problem: Problem) -> Paragraph:
    if not where.panels:
        return []
    return [Tables(where.panels, where.size, where.puddles, problem.notation.axes)]


def _line(report: Report, where: Where) -> Paragraph:
    facts: Paragraph = [Sentence(fact) for fact in where.facts]
    if where.line is None:
        return facts
    first = report.mistakes[0] if report.mistakes else ListedMistake(None, [])
    marked = first.lines if where.line in first.lines else [where.line]
    quoted = where.excerpt() if len(marked) == 1 else first.quoted
    lines = {number: safe(text) for number, text in quoted.items()}
    heading = words.LOOK_AT(line=where.line)
    if len(marked) > 1:
        heading = fixing.LOOK_AT_LINES(lines=_listed(marked))
    if first.confirmed and len(report.mistakes) == 1:
        facts.append(Sentence(fixing.TESTED()))
    if where.notebook_cell:
        heading = sources.IN_CELL(cell=where.notebook_cell, note=heading)
    return [Sentence(heading, Tone.HEADING), Excerpt(lines, marked), *facts]


def _hints(report: Report) -> Paragraph:
    return [Sentence(words.HINT(hint=note)) for note in report.notes if note.role is Role.HINT]
