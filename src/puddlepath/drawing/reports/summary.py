"""The reports of several solutions, as a table with a tally."""

from collections import Counter

from rich.console import Group, RenderableType
from rich.segment import Segment, Segments
from rich.style import Style
from rich.table import Table
from rich.text import Text

from puddlepath import messages
from puddlepath.checking.report import Report
from puddlepath.checking.verdict import Verdict
from puddlepath.drawing.reports.report import verdict_label
from puddlepath.messages import printable, translate
from puddlepath.messages import summary as words
from puddlepath.messages.programs import NEEDS_PROBLEM, SOME_ARE_PROGRAMS

GAP = 2  # between two columns
LONGEST_INPUT = 60

Row = list[Text]


def columns(*headers: str) -> Table:
    """Start a plain table whose cells fold, so that nothing is cut off."""
    table = Table(box=None, pad_edge=False, header_style="bold")
    for header in headers:
        table.add_column(header, overflow="fold")
    return table


def render(reports: list[Report], lang: str, width: int) -> RenderableType:
    """Lay out a row for each file, then a tally by mistake."""
    causes = tally(reports, lang)
    lines = ["", score(reports), *(f"{number:>4}  {cause}" for cause, number in causes)]
    footnotes = []
    if any(report.verdict is Verdict.SKIPPED for report in reports):
        footnotes.append(words.WHY_SKIPPED())
    notes = [note for r in reports if r.verdict is Verdict.SKIPPED for note in r.notes]
    if program := next((note for note in notes if note.message is NEEDS_PROBLEM), None):
        footnotes.append(SOME_ARE_PROGRAMS(**program.values))
    if causes:
        footnotes.append(words.ONE_BY_ONE())
    if footnotes:
        lines += ["", *footnotes]
    return Group(_table(reports, lang, width), *(Text(translate(line, lang)) for line in lines))


def score(reports: list[Report]) -> messages.Text:
    """Say how many passed. Every file counts in the total."""
    passed = sum(report.passed for report in reports)
    skipped = sum(report.verdict is Verdict.SKIPPED for report in reports)
    if skipped == len(reports):
        return words.ALL_SKIPPED(skipped=skipped)
    if unchecked := skipped + sum(report.verdict is Verdict.NOT_RUN for report in reports):
        failed = len(reports) - passed - unchecked
        return words.TALLY_UNCHECKED(
            passed=passed, files=len(reports), failed=failed, unchecked=unchecked
        )
    return words.TALLY(passed=passed, files=len(reports))


def tally(reports: list[Report], lang: str, *, with_ids: bool = True) -> list[tuple[str, int]]:
    """Count the files that have each mistake or other cause, the commonest first."""
    failed = [r for r in reports if r.verdict not in (Verdict.PASS, Verdict.SKIPPED)]
    return Counter(cause for r in failed for cause in _causes(r, lang, with_ids)).most_common()


def ids_of(report: Report) -> str:
    """Return the ids of a file's named mistakes."""
    return ", ".join(found.id for found in report.mistakes if found.id)


def headers(reports: list[Report]) -> list[messages.Text]:
    """Return the titles of the columns."""
    problem = [words.PROBLEM()] if mixes_problems(reports) else []
    return [words.FILE(), *problem, words.VERDICT(), words.CAUSE(), words.INPUT()]


def mixes_problems(reports: list[Report]) -> bool:
    """Tell whether the files that were run are for more than one problem."""
    return len(set(map(problem_of, reports)) - {""}) > 1


def problem_of(report: Report) -> str:
    """Return the id of the problem that a file was run as, if it was run."""
    return "" if report.verdict in (Verdict.SKIPPED, Verdict.NOT_RUN) else report.problem


def input_in_brief(report: Report) -> str:
    """Return the start of the failing input, on one line."""
    text = " / ".join(report.counterexample.input.splitlines()) if report.counterexample else ""
    return text if len(text) <= LONGEST_INPUT else text[:LONGEST_INPUT] + "..."


def _table(reports: list[Report], lang: str, width: int) -> Segments:
    """Line up the rows, and never break one: a name must stay whole to be found and copied."""
    # The skipped come first, so that the rows that matter end up beside the tally.
    in_order = sorted(reports, key=lambda report: report.verdict is not Verdict.SKIPPED)
    rows = [[Text(translate(header, lang), "bold") for header in headers(reports)]]
    with_problem = mixes_problems(reports)
    rows += [_row(report, lang, with_problem) for report in in_order]
    if _width_of(rows) > width:
        rows = [row[:-1] for row in rows]
    if _width_of(rows) > width:  # with the name last, a long one pushes nothing out of line
        rows = [[*others, name] for name, *others in rows]
    widths = _column_widths(rows)
    return Segments(segment for row in rows for segment in _line(row, widths))


def _column_widths(rows: list[Row]) -> list[int]:
    return [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]


def _width_of(rows: list[Row]) -> int:
    return sum(GAP + width for width in _column_widths(rows)) - GAP


def _line(row: Row, widths: list[int]) -> list[Segment]:
    segments = []
    for cell, width in zip(row, widths, strict=True):
        padding = " " * (width - cell.cell_len + GAP)
        segments += [Segment(cell.plain, Style.parse(str(cell.style))), Segment(padding)]
    return [*segments[:-1], Segment.line()]


def _row(report: Report, lang: str, with_problem: bool) -> Row:
    verdict = verdict_label(report.verdict, lang)
    name = Text(printable(report.file), "dim" if report.verdict is Verdict.SKIPPED else "")
    problem = [Text(problem_of(report))] if with_problem else []
    example = input_in_brief(report).replace(", ", ",").replace(" = ", "=")
    return [name, *problem, verdict, Text(ids_of(report)), Text(example)]


def _causes(report: Report, lang: str, with_ids: bool) -> list[str]:
    ids = {translate(found.title, lang): found.id for found in report.mistakes if found.title}
    if ids:
        return [f"{id}: {title}" if id and with_ids else title for title, id in ids.items()]
    if report.counterexample:
        return [translate(words.NO_NAME(verdict=report.verdict.label()), lang)]
    return [translate(report.verdict.label(), lang)]
