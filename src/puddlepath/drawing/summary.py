"""The reports of several solutions, as a table with a tally."""

from collections import Counter

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from puddlepath.checking.mistakes import BY_ID
from puddlepath.checking.notes import Role
from puddlepath.checking.report import Report
from puddlepath.drawing.report import verdict_label
from puddlepath.messages import printable, translate
from puddlepath.messages import summary as words

GAP = 2  # between two columns


def columns(*headers: str) -> Table:
    """Start a plain table whose cells fold, so that nothing is cut off."""
    table = Table(box=None, pad_edge=False, header_style="bold")
    for header in headers:
        table.add_column(header, overflow="fold")
    return table


def render(reports: list[Report], lang: str, width: int) -> RenderableType:
    """Lay out a row for each file, then a tally by mistake."""
    failed = [report for report in reports if not report.passed]
    lines: list[str] = [words.TALLY(passed=len(reports) - len(failed), files=len(reports))]
    tally = Counter(_cause(report, lang) for report in failed)
    lines += [f"{number:>4}  {cause}" for cause, number in tally.most_common()]
    if any(map(_is_starred, reports)):
        lines += ["", words.STARRED(), words.ONE_BY_ONE()]
    elif failed:
        lines += ["", words.ONE_BY_ONE()]
    return Group(_table(reports, lang, width), Text(), *(Text(translate(x, lang)) for x in lines))


def _table(reports: list[Report], lang: str, width: int) -> Table:
    headers = [words.FILE, words.VERDICT, words.CAUSE, words.INPUT]
    rows = [_row(report, lang) for report in reports]
    needed = sum(GAP + max(cell.cell_len for cell in column) for column in zip(*rows, strict=True))
    if needed > width:
        headers.pop()
    table = columns(*(translate(header(), lang) for header in headers))
    table.columns[1].no_wrap = table.columns[2].no_wrap = True
    for row in rows:
        table.add_row(*row[: len(headers)])
    return table


def _row(report: Report, lang: str) -> list[Text]:
    verdict = verdict_label(report.verdict, lang)
    if _is_starred(report):
        verdict.append("*")
    example = report.counterexample.input.replace(" ", "") if report.counterexample else ""
    return [Text(printable(report.file)), verdict, Text(report.mistake or ""), Text(example)]


def _cause(report: Report, lang: str) -> str:
    if report.mistake:
        return f"{report.mistake}: {translate(BY_ID[report.mistake].title(), lang)}"
    if report.counterexample:
        return translate(words.NO_NAME(verdict=report.verdict.label()), lang)
    return translate(report.verdict.label(), lang)


def _is_starred(report: Report) -> bool:
    return any(note.role in (Role.SET_ASIDE, Role.THROWS) for note in report.notes)
