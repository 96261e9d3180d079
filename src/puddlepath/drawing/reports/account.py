"""What one solution's report says, in order and as data.

The mistakes come first, a line to each. The evidence follows, and says each thing once.
"""

from collections.abc import Iterable, Sequence
from functools import reduce

from puddlepath.checking.fix import ListedMistake
from puddlepath.checking.notes import Role
from puddlepath.checking.report import Counterexample, Report, case_of
from puddlepath.checking.table.own_run import OwnRun
from puddlepath.checking.table.where import Where
from puddlepath.checking.verdict import Verdict
from puddlepath.drawing.excerpt import LONGEST_LINE, Excerpt, safe
from puddlepath.drawing.reports.parts import (
    Answers,
    Diff,
    Headline,
    Input,
    Lesson,
    Paragraph,
    Sentence,
    Tables,
    Tone,
    Verbatim,
)
from puddlepath.languages import BY_ID
from puddlepath.messages import Text, checking, fixing, printable, sources
from puddlepath.messages import report as words
from puddlepath.problems import PROGRAMMERS, Problem
from puddlepath.problems.lookup import problem_named
from puddlepath.problems.plain_input import as_a_program
from puddlepath.problems.suites.table import SAMPLE

MOST_DRY_SIDE = 12  # a larger grid without puddles would be a page of dots
MOST_TAUGHT_SIDE = 12  # on a larger grid, the lesson has too many steps to follow
MOST_TAUGHT_PUDDLES = 4  # each is a word of the command
LONGEST_RESULT = 60
MOST_PRINTED_LINES = 8
MOST_INPUT_LINES = 16
GLIMPSE_LINES, GLIMPSE_WIDTH = 5, 60  # of an input that is too long to show


def account(report: Report) -> list[Paragraph]:
    """Say what is wrong and where, then show it, and end with what to do before submitting."""
    errors, advice = [Role.ERROR], [Role.ADVICE]
    if report.verdict is Verdict.CRASH:  # a statement that throws on loading may be its cause
        errors = [Role.THROWS, *errors]
    else:
        advice = [Role.THROWS, *advice]

    paragraphs: list[Paragraph] = [
        [Sentence(_passed(report))] if report.passed else _opening(report),
        _notes(report, [Role.PREFACE]),
        _errors(report, errors),
        _failing_input(report, report.counterexample) if report.counterexample else [],
        _printed(report.printed),
        _first_mistake(report),
        *_later_mistakes(report),
        _notes(report, advice),
        _next_step(report),
    ]
    return [paragraph for paragraph in paragraphs if paragraph]


def own_run_account(run: OwnRun, mistakes: Sequence[ListedMistake]) -> list[Paragraph]:
    """Say the same of a run on any grid."""
    paragraphs: list[Paragraph] = [
        [*headlines(mistakes)],
        [*_in_one(run.result()), *_in_one(run.about)],
        [*tables_of(run.where, run.problem), *_in_one(run.where.facts)] if run.where.cell else [],
    ]
    return [paragraph for paragraph in paragraphs if paragraph]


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
            reasons.append(Sentence(_in_its_cell(reason, found)))
    if fix.also:
        reasons.append(Sentence(fix.also))
    heading = fixing.COMPLETE() if fix.complete else fixing.PARTIAL()
    return [[Sentence(heading, Tone.HEADING), Diff(fix.rows)], reasons]


def headlines(mistakes: Sequence[ListedMistake]) -> list[Headline]:
    """Give each mistake its line and its title."""
    return [
        Headline(_place(found), _title(found), found, number if len(mistakes) > 1 else None)
        for number, found in enumerate(mistakes, start=1)
    ]


def tables_of(where: Where | None, problem: Problem) -> list[Tables]:
    """Return the solution's table beside the right one, if it was recorded."""
    if where is None or not where.panels:
        return []
    return [Tables(where.panels, where.size, where.puddles, problem.notation.axes)]


def lines_of(found: ListedMistake) -> list[Excerpt]:
    """Quote a mistake's own lines, if it has any."""
    lines = {number: safe(text) for number, text in found.quoted.items()}
    return [Excerpt(lines, found.lines)] if lines else []


def in_one(sentences: Sequence[Text]) -> Text:
    """Join short sentences, which would otherwise take a line each."""
    return reduce(lambda first, second: words.BOTH(first=first, second=second), sentences)


def _opening(report: Report) -> Paragraph:
    """Where a mistake has no title, an error that comes next says more than we could."""
    has_error = any(note.role in (Role.ERROR, Role.THROWS) for note in report.notes)
    is_untitled = len(report.mistakes) == 1 and report.mistakes[0].title is None
    if is_untitled and (has_error or report.counterexample is None):
        return []
    if is_untitled and not report.mistakes[0].lines and report.verdict is not Verdict.WRONG:
        return []
    return [*headlines(report.mistakes)]


def _place(found: ListedMistake) -> Text:
    if not found.lines:
        return words.NO_LINE()
    if not found.confirmed:
        place = words.NEAR_LINE(lines=found.lines[0])
    elif len(found.lines) == 1:
        place = words.LINE(lines=found.lines[0])
    else:
        place = words.LINES(lines=_listed(found.lines))
    return words.IN_CELL(place=place, cell=found.notebook_cell) if found.notebook_cell else place


def _title(found: ListedMistake) -> Text:
    return found.title or (words.NEEDS_A_CHANGE() if found.confirmed else words.UNNAMED())


def _passed(report: Report) -> Text:
    problem = problem_named(report.problem)
    if problem is PROGRAMMERS:
        return words.PASSED(cases=report.cases)
    return words.PASSED_ON(cases=report.cases, judge=problem.judge.name, title=problem.title)


def _notes(report: Report, roles: Iterable[Role]) -> Paragraph:
    return [Sentence(note) for role in roles for note in report.notes if note.role is role]


def _errors(report: Report, roles: Iterable[Role]) -> Paragraph:
    """A crash's note ends in its line of code, which is left out if it is quoted below."""
    errors: Paragraph = []
    for note in (note for role in roles for note in report.notes if note.role is role):
        is_quoted = report.where and report.where.line and note.line == report.where.line
        is_a_crash = note.role is Role.ERROR and report.counterexample
        text = note.partition("\n")[0] if is_a_crash and is_quoted else note
        errors.append(Sentence(text, Tone.WRONG))
    return errors


def _failing_input(report: Report, example: Counterexample) -> Paragraph:
    """The tables show the grid too, so it is drawn by itself only where they are of another."""
    problem, case = problem_named(report.problem), case_of(example)
    kind = words.FAILING
    if example.smallest:
        kind = words.SMALLEST
    elif report.verdict in (Verdict.SLOW, Verdict.MEMORY):
        kind = words.TOO_MUCH
    title = words.TITLE(kind=kind(), size=problem.notation.size(columns=case.m, rows=case.n))
    grid: Paragraph = [Input(case, problem.notation.axes)]
    if not case.puddles and max(case.m, case.n) > MOST_DRY_SIDE:
        title, grid = words.DRY(title=title) if problem.has_puddles() else title, []
    if report.where and report.where.table:
        grid = [*tables_of(report.where, problem)]
    if problem.puddle and case.puddles:
        gloss = words.A_PUDDLE_IS(judge=problem.judge.name, word=problem.puddle())
        grid.append(Sentence(gloss, Tone.QUIET))
    answers = Answers(words.EXPECTED(value=example.expected), words.GOT(value=_answer(example)))
    if report.language is None:  # it was started by its own command
        problem = as_a_program(problem)
    return [Sentence(title, Tone.HEADING), *grid, answers, *_as_a_test(example, problem)]


def _answer(example: Counterexample) -> str:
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


def _first_mistake(report: Report) -> Paragraph:
    """Say why it fails, quote the line, tell what was seen of that, and give the hint."""
    paragraph: Paragraph = [_section(report, 1)] if len(report.mistakes) > 1 else []
    findings = [
        note for role in (Role.WHY, Role.OBSERVATION) for note in report.notes if note.role is role
    ]
    paragraph += _in_one(findings) if report.counterexample else map(Sentence, findings)
    if where := report.where:
        if where.table is None:  # the visits to each cell of a small grid
            paragraph += tables_of(where, problem_named(report.problem))
        paragraph += [*_line_to_look_at(where, report.mistakes), *_in_one(where.facts)]
    hints = [note for note in report.notes if note.role is Role.HINT]
    return [*paragraph, *(Sentence(words.HINT(hint=hint)) for hint in hints)]


def _line_to_look_at(where: Where, mistakes: Sequence[ListedMistake]) -> list[Excerpt]:
    if where.line is None:
        return []
    if mistakes and len(mistakes[0].lines) > 1 and where.line in mistakes[0].lines:
        return lines_of(mistakes[0])
    lines = {number: safe(text) for number, text in where.excerpt(1).items() if text.strip()}
    return [Excerpt(lines, [where.line])]


def _later_mistakes(report: Report) -> list[Paragraph]:
    paragraphs = []
    for number, found in enumerate(report.mistakes[1:], start=2):
        paragraph: Paragraph = [_section(report, number)]
        paragraph += [Sentence(found.fact)] if found.fact else []
        paragraph += lines_of(found)
        paragraph += [Sentence(words.HINT(hint=found.hint))] if found.hint else []
        paragraphs.append(paragraph)
    if len(report.mistakes) > 1 and all(found.confirmed for found in report.mistakes):
        paragraphs.append([Sentence(fixing.ALL_TESTED(), Tone.QUIET)])
    return paragraphs


def _section(report: Report, number: int) -> Sentence:
    title = _title(report.mistakes[number - 1])
    return Sentence(words.SECTION(number=number, title=title), Tone.MISTAKE)


def _next_step(report: Report) -> Paragraph:
    if report.passed:
        return [Sentence(words.SUBMIT(judge=problem_named(report.problem).judge.name))]
    method = report.mistakes[0].lesson if report.mistakes else None
    if method is None or report.counterexample is None or report.language is None:
        return []
    case = case_of(report.counterexample)
    if max(case.m, case.n) > MOST_TAUGHT_SIDE or len(case.puddles) > MOST_TAUGHT_PUDDLES:
        case = SAMPLE
    if min(case.m, case.n) == 1:  # no cell there has two neighbours to add
        case = SAMPLE
    language = BY_ID[report.language]
    return [Lesson(case, method, (language.extends or language).id)]


def _in_one(sentences: Sequence[Text]) -> list[Sentence]:
    return [Sentence(in_one(sentences))] if sentences else []


def _in_its_cell(text: Text, found: ListedMistake) -> Text:
    return sources.IN_CELL(cell=found.notebook_cell, note=text) if found.notebook_cell else text


def _listed(lines: list[int]) -> str:
    return ", ".join(map(str, lines))
