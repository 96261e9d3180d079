"""What the terminal would show of a report, as a string."""

import io

from rich.console import Console

from puddlepath.checking.report import Report
from puddlepath.drawing.reports import report as report_view
from puddlepath.drawing.reports.account import fix_account
from puddlepath.messages import default_language

PAGE_WIDTH = 80  # columns, where there is no terminal to ask

# The terminal's colours are chosen for white, so a dark notebook gets a white card.
_CARD = (
    "<pre style=\"font-family:Menlo,Consolas,'DejaVu Sans Mono',monospace;font-size:13px;"
    "line-height:1.3;padding:.8em;overflow-x:auto;"
    'color:{foreground};background:{background}">{code}</pre>'
)


def as_text(report: Report, lang: str | None = None, width: int | None = None) -> str:
    """Return the report without colour. The defaults are the command's."""
    lines = _printed(report, lang, width).export_text().splitlines()
    return "\n".join(line.rstrip() for line in lines)


def as_html(report: Report, lang: str | None = None) -> str:
    """Return the report in colour, for a notebook or a page."""
    return _printed(report, lang, PAGE_WIDTH).export_html(code_format=_CARD, inline_styles=True)


def _printed(report: Report, lang: str | None, width: int | None) -> Console:
    console = Console(
        file=io.StringIO(),
        record=True,
        width=width,
        force_jupyter=False,
        markup=False,
        emoji=False,
        highlight=False,
    )
    ending = fix_account(report) if report.fix else []
    console.print(report_view.render(report, lang or default_language(), console.width, ending))
    return console
