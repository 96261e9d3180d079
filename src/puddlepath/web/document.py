"""A report that stands by itself: the page's card, any fix, and the replay."""

from collections.abc import Sequence

from puddlepath.checking.fix import ListedMistake
from puddlepath.checking.report import Report
from puddlepath.checking.table.own_run import OwnRun
from puddlepath.checking.verdict import Verdict
from puddlepath.drawing.own_run import title_of
from puddlepath.drawing.reports.account import account, fix_account, own_run_account
from puddlepath.messages import page as words
from puddlepath.messages import printable, translate
from puddlepath.web import saved
from puddlepath.web.card import Card
from puddlepath.web.data import PlayerData
from puddlepath.web.report import heading_of, own_run_data, replay_of, steps_to_the_fault
from puddlepath.web.tags import Html, tag

_STYLES = ("app/frame.css", "app/card.css", "document.css")


def of_report(
    report: Report, lang: str, sample: OwnRun | None = None, wants_fix: bool = False
) -> str:
    """A solution that passed has no failing input, so it is replayed on a `sample`."""
    card, replay = Card(lang), replay_of(report, lang)
    if sample and sample.where.steps:
        replay = own_run_data(sample, lang, 0, [])
    parts = [tag("div", tag("h2", card.say(report.verdict.label())), css="verdict")]
    parts.append(card.paragraphs(account(report)))
    if report.fix or (wants_fix and report.counterexample):  # folded, so that they can try first
        summary = tag("summary", card.say(words.SHOW_FIX()))
        parts.append(tag("details", summary, card.paragraphs(fix_account(report)), css="fix"))
    is_unchecked = report.verdict in (Verdict.SKIPPED, Verdict.NOT_RUN)
    body = [
        tag("h1", printable(report.file)),
        _card(Verdict.NOT_RUN if is_unchecked else report.verdict, parts),
    ]
    return render(lang, heading_of(report), body, replay)


def of_own_run(run: OwnRun, mistakes: Sequence[ListedMistake], step: int | None, lang: str) -> str:
    """The player opens after `step` steps, or else at the first wrong cell."""
    card, verdict = Card(lang), Verdict.PASS if run.is_right else Verdict.WRONG
    body = [
        tag("h1", card.say(title_of(run))),
        _card(verdict, [card.paragraphs(own_run_account(run, mistakes))]),
    ]
    done = steps_to_the_fault(run.where) if step is None else step
    return render(lang, title_of(run), body, own_run_data(run, lang, done, []))


def render(lang: str, title: str, body: list[Html], replay: PlayerData | None = None) -> str:
    """Return a page in the look of the Check tab, with any replay at its end."""
    sections = [tag("div", *body, css="outcome")]
    if replay:
        heading = tag("h2", translate(words.REPLAY(), lang))
        sections.append(
            tag("section", heading, tag("div", id="player", css="holder"), css="lesson")
        )
    styles = [(saved.HERE / name).read_text("utf-8") for name in _STYLES]
    return saved.page(lang, translate(title, lang), tag("main", *sections), styles, replay)


def _card(verdict: Verdict, parts: list[Html]) -> Html:
    return tag("section", *parts, css="card report", data_verdict=verdict)
