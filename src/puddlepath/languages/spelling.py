"""Find the name that a misspelt one was meant to be."""

import re
import sys
from difflib import get_close_matches

from puddlepath.messages import Text, quote
from puddlepath.messages import running as words

LEAST_LIKENESS = 0.79  # one slip in five letters

_UNKNOWN = re.compile(
    r"""(?x) (?:name|named|attribute)\ '(\w+)' | (\w+)\ is\ not\ (?:defined|a\ function)
    | symbol:\ +(?:variable|method|class)\ (\w+)
    | ['‘](\w+)['’]\ was\ not\ declared | (?:identifier|member\ named)\ ['‘](\w+)"""
)
_USUAL_NAMES = (
    *("range", "print", "append", "deque", "popleft", "enumerate", "True", "False", "return"),
    *("length", "push", "fill", "true", "false", "Math", "Array", "Arrays", "console", "System"),
    *("vector", "size", "push_back", "collections", "functools", "itertools"),
)


def nearest_name(error: str, code: str) -> Text | None:
    """Return a hint, if an error names something unknown that is very like something known."""
    unknown = ["".join(groups) for groups in _UNKNOWN.findall(error)]
    known = sorted({*re.findall(r"[^\W\d]\w*", code), *_USUAL_NAMES}.difference(unknown))
    for name in unknown:
        lacks_an_import = name in _USUAL_NAMES or name in sys.stdlib_module_names
        is_out_of_scope = re.search(rf"\b{name}\s*=[^=]|\b(def|function|for|int)\s+{name}\b", code)
        if lacks_an_import or is_out_of_scope:
            continue
        for nearest in get_close_matches(name, known, n=1, cutoff=LEAST_LIKENESS):
            return words.NEAREST_NAME(name=quote(name), nearest=quote(nearest))
    return None
