"""The few messages that the page words otherwise. Most name a control in place of a flag."""

from puddlepath.messages import Text, checking, page, programs, report, sources
from puddlepath.web.data import Localized, in_both

_ON_THE_PAGE = {
    sources.UNSURE: page.CHOOSE_LANGUAGE,
    sources.CONTRADICTS: page.OTHER_PROBLEM,
    sources.SEVERAL_PROBLEMS: page.SEVERAL_PROBLEMS,
    programs.NEEDS_PROBLEM: page.CHOOSE_PROBLEM,
    programs.MAY_BE_A_PROGRAM: page.MAY_BE_A_PROGRAM,
    programs.NOT_A_PROGRAM: page.NOT_A_PROGRAM,
    report.MISTAKE: page.MISTAKE,  # its id is for scripts
    checking.RAN_SLOW: page.RAN_SLOW,  # a browser cannot measure CPU time
    report.WHOLE_INPUT: page.WHOLE_INPUT,
}


def for_the_page(text: str) -> Localized:
    """Return a sentence in each language, as the page should say it."""
    if isinstance(text, Text) and text.message in _ON_THE_PAGE:
        text = _ON_THE_PAGE[text.message](**text.values)
    return in_both(text)
