"""A class's index.html: a row for every file, and the commonest mistakes with an example each."""

from collections.abc import Mapping

from puddlepath.checking.fix import ListedMistake
from puddlepath.checking.report import Report
from puddlepath.drawing.reports import members, summary
from puddlepath.drawing.reports.account import lines_of, tables_of
from puddlepath.drawing.reports.parts import Paragraph, Sentence
from puddlepath.messages import printable
from puddlepath.messages import report as report_words
from puddlepath.messages import summary as words
from puddlepath.problems.lookup import problem_named
from puddlepath.web import document
from puddlepath.web.card import Card
from puddlepath.web.tags import Html, joined, tag

MOST_MISTAKES = 6


def render(reports: list[Report], pages: Mapping[str, str], earlier: list[str], lang: str) -> str:
    """`pages` has the page of each report's file, and `earlier` those that other runs left."""
    card = Card(lang)
    headers = [tag("th", card.say(each())) for each in (words.FILE, words.VERDICT, words.CAUSE)]
    rows = [_row(report, pages[report.file], card) for report in reports]
    body = [
        tag("h1", card.say(words.FEEDBACK())),
        tag("p", card.say(summary.score(reports))),
        tag("table", tag("thead", tag("tr", *headers)), tag("tbody", *rows), css="card members"),
    ]
    if commonest := members.by_mistake(reports)[:MOST_MISTAKES]:
        body.append(tag("h2", card.say(words.COMMONEST())))
        body += [_mistake(found, pages, card) for found in commonest]
    if earlier:
        body.append(tag("h2", card.say(words.EARLIER())))
        body.append(tag("ul", *(tag("li", _link(name, name)) for name in earlier)))
    return document.render(lang, words.FEEDBACK(), body)


def _row(report: Report, page: str, card: Card) -> Html:
    verdict = tag("td", card.say(report.verdict.label()), data_verdict=report.verdict)
    causes = [tag("p", card.say(cause)) for cause in members.causes_of(report)]
    return tag("tr", tag("td", _link(report.file, page)), verdict, tag("td", *causes))


def _mistake(
    found: list[tuple[Report, ListedMistake]], pages: Mapping[str, str], card: Card
) -> Html:
    report, mistake = min(found, key=lambda each: _rank(*each))
    heading = card.say(words.IN_SO_MANY(title=mistake.title, number=len(found)))
    tables = tables_of(report.where, problem_named(report.problem))
    shown: Paragraph = [*(tables if mistake is report.mistakes[0] else []), *lines_of(mistake)]
    if mistake.hint:
        shown.append(Sentence(report_words.HINT(hint=mistake.hint)))
    example = joined([card.say(words.EXAMPLE()), " ", _link(report.file, pages[report.file])])
    return tag(
        "section",
        tag("h3", heading),
        tag("p", example),
        card.paragraphs([shown]),
        css="card report",
    )


def _rank(report: Report, mistake: ListedMistake) -> tuple[bool, int]:
    """A report's tables are those of its first mistake, and are clearest if it has no other."""
    has_tables = mistake is report.mistakes[0] and report.where and report.where.panels
    return not has_tables, len(report.mistakes)


def _link(text: str, file: str) -> Html:
    return tag("a", printable(text), href=members.address_of(file))
