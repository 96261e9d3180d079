"""A line that says what 0 and 1 mean. We always take 0 for dry and 1 for a puddle."""

import re

_DRY = r"(?:dry|empty|open|free|road|path|길|빈|마른|(?:지나)?갈[ ]수[ ]있)"
_WET = r"(?:wet|puddle|flood|water|wall|block|obstacle|물|웅덩이|벽|장애물|(?:지나)?갈[ ]수[ ]없)"
_MEANS = r"(?:\s*[=:]\s*|[ ](?:is|means)[ ](?:an?[ ])?|[이은][ ])"
_IS = r"(?:[ ]is|s[ ]are|\w*[ ]cells?[ ](?:is|are))"  # but not "the number of puddles is 0"

# What only looks like data: a date in words, and a legend that gives 0 and 1 their usual meanings.
_HARMLESS = rf"""(?ix)
      \b (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* [ ] \d\d?, [ ] 20\d\d \b
    | \b (?: 0{_MEANS}{_DRY} | 1{_MEANS}{_WET} )
"""

# A sentence must plainly swap the meanings, because "The answer is 0" is an ordinary title.
_OTHER_LEGEND = rf"""(?ix)
      ^[01] \s*+ [=:] \s*+ [^\W\d]                    # 1: road
    | \b0 \s*+ =                                      # key: 0 = wall
    | \b (?: {_WET}{_IS}[ ]0 | {_DRY}{_IS}[ ]1 ) \b   # Puddles are 0
    | \b (?: zeroe?s[ ]are[ ] | 0{_MEANS} ) {_WET}    # Zeros are puddles
    | \b (?: ones[ ]are[ ] | 1{_MEANS} ) {_DRY}       # 1이 갈 수 있는 칸
"""


def without_harmless_numbers(line: str) -> str:
    """Take the usual legend, and any date in words, out of a line."""
    return re.sub(_HARMLESS, "", line)


def is_other_legend(line: str) -> bool:
    """Tell whether a line says what 0 or 1 means, and is not known to say what we take it for."""
    if not re.search(r"[^\W\d]|=", line):  # bare numbers or symbols: spare compiling the patterns
        return False
    return bool(re.search(_OTHER_LEGEND, without_harmless_numbers(line)))
