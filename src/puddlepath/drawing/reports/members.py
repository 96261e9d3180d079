"""What a class's summaries say of each member, and the summary as a spreadsheet."""

import csv
import io
import os
from collections import defaultdict
from urllib.parse import quote

from puddlepath.checking.fix import ListedMistake
from puddlepath.checking.report import Report
from puddlepath.checking.verdict import Verdict
from puddlepath.drawing.reports.account import headlines
from puddlepath.drawing.reports.summary import input_in_brief
from puddlepath.messages import Text, printable, translate
from puddlepath.messages import summary as words
from puddlepath.messages.programs import HOW_TO_RUN
from puddlepath.messages.report import HEADLINE


def causes_of(report: Report) -> list[Text]:
    """Return each mistake with its line, or else the reason why the file was not checked."""
    if report.verdict in (Verdict.SKIPPED, Verdict.NOT_RUN):
        return [_in_brief(why) for why in report.notes[:1]]
    causes = []
    for place, title, mistake, _ in headlines(report.mistakes):
        if mistake.title or report.verdict is Verdict.WRONG:
            causes.append(HEADLINE(place=place, title=title) if mistake.lines else title)
        elif mistake.lines:  # the verdict says what happened there
            causes.append(place)
    return causes


def by_mistake(reports: list[Report]) -> list[list[tuple[Report, ListedMistake]]]:
    """Group the files by each mistake that they have, the commonest first."""
    groups: dict[str, dict[str, tuple[Report, ListedMistake]]] = defaultdict(dict)
    for report in reports:
        for mistake in report.mistakes:
            if mistake.title:
                groups[mistake.title].setdefault(report.file, (report, mistake))
    return sorted((list(group.values()) for group in groups.values()), key=len, reverse=True)


def address_of(file: str) -> str:
    """Return a file's name as a link's address."""
    return quote(os.fsencode(file))


def as_csv(reports: list[Report], lang: str) -> bytes:
    """Write a row for each file. Without a byte order mark, Excel would garble Hangul."""
    text = io.StringIO()
    sheet = csv.writer(text, quoting=csv.QUOTE_ALL)
    headers = words.FILE, words.VERDICT, words.CAUSE, words.INPUT
    sheet.writerow(translate(header(), lang) for header in headers)
    for report in reports:
        causes = "; ".join(translate(cause, lang) for cause in causes_of(report))
        verdict = translate(report.verdict.label(), lang)
        sheet.writerow([_never_a_formula(report.file), verdict, causes, input_in_brief(report)])
    return text.getvalue().encode("utf-8-sig", "replace")


def _in_brief(why: Text) -> Text:
    """The steps for another language are too long for a row. They stand in the file's own page."""
    brief = why.values["why"] if why.message is HOW_TO_RUN else why
    assert isinstance(brief, Text)
    return brief


def _never_a_formula(path: str) -> str:
    """A spreadsheet runs a cell that starts with a sign such as =. "./=1+1.py" is the same path."""
    return printable(path if path[:1].isalnum() else f"./{path}")
