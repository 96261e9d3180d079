"""The reports of a check as Markdown, for an issue, a pull request or a CI summary."""

import re
import textwrap

from puddlepath.checking.report import Report
from puddlepath.checking.verdict import Verdict
from puddlepath.drawing.reports import summary, transcript
from puddlepath.messages import printable, translate
from puddlepath.messages import summary as words

_MARKS = {Verdict.PASS: "✅", Verdict.NOT_RUN: "⚠️"}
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
    blocks += [_whole(report, lang) for report in checked if report.notes or not report.passed]
    if skipped:
        items = [f"- {_code(r.file)}: {translate(r.notes[0], lang)}" for r in skipped]
        title = translate(words.SKIPPED_FILES(skipped=len(skipped)), lang)
        blocks += [f"<details><summary>{title}</summary>", "\n".join(items), "</details>"]
    return "\n\n".join(blocks) + "\n"


def _table(reports: list[Report], lang: str) -> str:
    headers = [translate(header, lang) for header in summary.headers(reports)]
    with_problem = summary.mixes_problems(reports)
    rows = [headers, ["---"] * len(headers), *(_row(r, lang, with_problem) for r in reports)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _row(report: Report, lang: str, with_problem: bool) -> list[str]:
    verdict = f"{_MARKS.get(report.verdict, _FAILED)} {translate(report.verdict.label(), lang)}"
    problem = [summary.problem_of(report)] if with_problem else []
    example = summary.input_in_brief(report)
    cells = [_code(report.file), *problem, verdict, _code(report.mistake or ""), _code(example)]
    return [cell.replace("|", "\\|") for cell in cells]


def _whole(report: Report, lang: str) -> str:
    """Indent the report, so that no text breaks out. submission/documents.py knows this shape."""
    text = transcript.as_text(report, lang, transcript.PAGE_WIDTH)
    return f"### {_code(report.file)}\n\n{textwrap.indent(text, '    ')}"


def _code(text: str) -> str:
    """Put a user's text in a code span, where nothing is markup."""
    if "`" not in text:
        return f"`{printable(text)}`" if text else ""
    ticks = max(re.findall("`+", text)) + "`"
    return f"{ticks} {printable(text)} {ticks}"
