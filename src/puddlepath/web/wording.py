"""The few messages that the page words otherwise. Most name a control for a flag or command."""

from puddlepath.messages import (
    Text,
    checking,
    judges,
    own_run,
    page,
    problems,
    programs,
    report,
    sources,
)
from puddlepath.web.data import Localized, in_both

_ON_THE_PAGE = {
    sources.UNSURE: page.CHOOSE_LANGUAGE,
    sources.CONTRADICTS: page.OTHER_PROBLEM,
    sources.SEVERAL_PROBLEMS: page.SEVERAL_PROBLEMS,
    programs.NEEDS_PROBLEM: page.CHOOSE_PROBLEM,
    programs.MAY_BE_A_PROGRAM: page.MAY_BE_A_PROGRAM,
    programs.NOT_A_PROGRAM: page.NOT_A_PROGRAM,
    report.WHOLE_INPUT: page.WHOLE_INPUT,
    sources.LOOKS_LIKE: page.LOOKS_LIKE,
    sources.CANNOT_RUN: page.CANNOT_RUN,
    sources.NOT_THAT_LANGUAGE: page.NOT_THAT_LANGUAGE,
    programs.HOW_TO_RUN: page.ONLY_WHY,
    judges.SISTER: page.SISTER,
    problems.HAS_NO_PUDDLES: page.HAS_NO_PUDDLES,
    own_run.DOES_NOT_BUILD: page.DOES_NOT_BUILD,
    checking.RAN_SLOW: page.RAN_SLOW,  # a browser cannot measure CPU time
}


def for_the_page(text: str) -> Localized:
    """Return a sentence in each language, as the page should say it."""
    return in_both(_reworded(text) if isinstance(text, Text) else text)


def _reworded(text: Text) -> Text:
    values = {
        blank: _reworded(value) if isinstance(value, Text) else value
        for blank, value in text.values.items()
    }
    return _ON_THE_PAGE.get(text.message, text.message)(**values)
