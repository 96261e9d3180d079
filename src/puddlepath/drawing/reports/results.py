"""The reports of a check as Markdown, for an issue, a pull request or a CI summary."""

import re
import textwrap
from collections.abc import Mapping

from puddlepath.checking.report import Report
from puddlepath.checking.verdict import Verdict
from puddlepath.drawing.reports import members, summary, transcript
from puddlepath.drawing.text.markdown import escaped
from puddlepath.messages import printable, translate
from puddlepath.messages import summary as words

_MARKS = {Verdict.PASS: "✅", Verdict.NOT_RUN: "⚠️", Verdict.SKIPPED: "⚠️"}
_FAILED = "❌"


def as_markdown(reports: list[Report], lang: str) -> str:
    """Write a table and a tally, then the whole of each report that has something to say."""
    checked = [report for report in reports if report.verdict is not Verdict.SKIPPED]
    skipped = [report for report in reports if report.verdict is Verdict.SKIPPED]
    blocks = [f"**{translate(summary.score(reports), lang)}**"]
    if checked:
        blocks.append(_table(checked, lang))
    if tally := summary.tally(checked, lang):
        blocks.append("\n".join(f"- {number} × {cause}" for cause, number in tally))
    blocks += [whole(report, lang) for report in checked if report.notes or not report.passed]
    if skipped:
        title = translate(words.SKIPPED_FILES(skipped=len(skipped)), lang)
        blocks += [f"<details><summary>{title}</summary>", _reasons(skipped, lang), "</details>"]
    return "\n\n".join(blocks) + "\n"


def class_summary(
    reports: list[Report], links: Mapping[str, str], earlier: list[str], lang: str
) -> str:
    """Write a table that links to each file's own report, and then link to `earlier` ones.

    It quotes nobody's code.
    """
    blocks = [
        f"# {translate(words.FEEDBACK(), lang)}",
        f"**{translate(summary.score(reports), lang)}**",
    ]
    if tally := summary.tally(reports, lang, with_ids=False):
        blocks.append(f"## {translate(words.COMMONEST(), lang)}")
        blocks.append("\n".join(f"- {number} × {escaped(cause)}" for cause, number in tally))
    rows = [
        [translate(each(), lang) for each in (words.FILE, words.VERDICT, words.CAUSE)],
        ["---"] * 3,
    ]
    for report in reports:
        causes = "; ".join(translate(cause, lang) for cause in members.causes_of(report))
        name = _link(report.file, links.get(report.file))
        rows.append([name, _verdict(report, lang), escaped(causes)])
    blocks.append("\n".join(f"| {' | '.join(row)} |" for row in rows))
    if earlier:
        blocks.append(f"## {translate(words.EARLIER(), lang)}")
        blocks.append("\n".join(f"- {_link(name, name)}" for name in earlier))
    return "\n\n".join(blocks) + "\n"


def _link(text: str, file: str | None) -> str:
    shown = escaped(printable(text))
    return f"[{shown}]({members.address_of(file)})" if file else shown


def _reasons(skipped: list[Report], lang: str) -> str:
    return "\n".join(
        f"- {_code(each.file)}: {escaped(translate(members.causes_of(each)[0], lang))}"
        for each in skipped
    )


def _verdict(report: Report, lang: str) -> str:
    return f"{_MARKS.get(report.verdict, _FAILED)} {translate(report.verdict.label(), lang)}"


def _table(reports: list[Report], lang: str) -> str:
    headers = [translate(header, lang) for header in summary.headers(reports)]
    with_problem = summary.mixes_problems(reports)
    rows = [headers, ["---"] * len(headers), *(_row(r, lang, with_problem) for r in reports)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _row(report: Report, lang: str, with_problem: bool) -> list[str]:
    verdict = _verdict(report, lang)
    problem = [summary.problem_of(report)] if with_problem else []
    example = summary.input_in_brief(report)
    cells = [_code(report.file), *problem, verdict, _code(summary.ids_of(report)), _code(example)]
    return [cell.replace("|", "\\|") for cell in cells]


def whole(report: Report, lang: str) -> str:
    """Indent the report, so that no text breaks out. submission/posts.py knows this shape."""
    text = transcript.as_text(report, lang, transcript.PAGE_WIDTH)
    return f"### {_code(report.file)}\n\n{textwrap.indent(text, '    ')}"


def _code(text: str) -> str:
    """Put a user's text in a code span, where nothing is markup."""
    if "`" not in text:
        return f"`{printable(text)}`" if text else ""
    ticks = max(re.findall("`+", text)) + "`"
    return f"{ticks} {printable(text)} {ticks}"
