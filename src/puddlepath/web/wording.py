"""The few messages that the page words otherwise. Most name a control for a flag or command."""

from puddlepath.checking.mistakes import constant, no_memo
from puddlepath.messages import Text, checking, fixing, page, programs, report, sources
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
    report.UNNAMED: page.UNNAMED,
    fixing.NUMBERED: page.NUMBERED,
    sources.LOOKS_LIKE: page.LOOKS_LIKE,
    constant.HINT_EMPTY: page.EMPTY_HINT,
    constant.HINT_NOT_BEGUN: page.NOT_BEGUN_HINT,
    constant.HINT: page.CONSTANT_HINT,
    no_memo.HINT: page.NO_MEMO_HINT,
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
