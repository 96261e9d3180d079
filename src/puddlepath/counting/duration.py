"""An estimate of time, as a person would say it."""

import re

from puddlepath.messages import Text
from puddlepath.messages import counting as words

UNITS = [
    (365.25 * 24 * 3600, words.YEARS),
    (24 * 3600, words.DAYS),
    (3600, words.HOURS),
    (60, words.MINUTES),
    (1, words.SECONDS),
]
FEWEST = 1.5  # of a unit, so that "1 hours" is never said


def duration(seconds: float) -> Text:
    """Put an estimate in the unit that suits it."""
    for size, unit in UNITS:
        if seconds >= FEWEST * size:
            return unit(number=_rounded(seconds / size))
    return words.MILLISECONDS(number=_rounded(seconds * 1000))


def _rounded(number: float) -> str:
    """Keep three digits, like 1,230 or 1.23e9."""
    three_digits = float(f"{number:.3g}")
    return re.sub(r"e\+0?", "e", f"{three_digits:,g}")
