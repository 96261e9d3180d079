"""Say why a C++ solution does not build."""

import re

from puddlepath.checking.notes import Note, observation
from puddlepath.languages.build_errors import BuildError, Hints, from_compiler
from puddlepath.languages.cpp.calling import blocks_defining, owner_of
from puddlepath.languages.cpp.supplied import NAMES_BY_HEADER
from puddlepath.messages import running as words
from puddlepath.problems.problem import Call

GLUE = "puddlepath-glue"  # the file name that the compiler gives to our lines after the source

_HINTS: Hints = {
    r"expected .*;": words.HINT_SEMICOLON,
    r"expected .\}": words.HINT_BRACKET,
    r"stray|extended character": words.HINT_PASTED,
    r"fatal error: '?(?P<name>[\w./+]+).*(No such file|not found)": words.HINT_PACKAGE,
}
_UNKNOWN_NAME = r"error: .*(?:declared|does not name|not a (?:member|template)|no \w+ named).*"


def build_error(output: str, source: str, call: Call | None) -> BuildError:
    """Keep what the compiler said of the learner's lines. If it blames only ours, say why."""
    own = re.split(rf"(?m)^.*{GLUE}", output)[0]
    if call and GLUE in output and "error" not in own:
        return BuildError(_why_not_callable(output, source, call))
    return from_compiler(own, _HINTS, instead=_what_to_add(own, source))


def _why_not_callable(output: str, source: str, call: Call) -> Note:
    """Name what hides the function from the judge, if anything does."""
    if call.in_class and re.search(r"is (a )?(private|protected)", output):
        return observation(words.NOT_PUBLIC(name=call.name))
    block = next(blocks_defining(call.name, source), None)
    if block and block.name != owner_of(call, source):
        inside = f"{block.kind} {block.name}"
        return observation(words.ENCLOSED(name=call.name, block=inside, line=block.line))
    return observation(words.NO_FUNCTION(call=str(call)))


def _what_to_add(output: str, source: str) -> list[Note]:
    """Give the missing lines for the standard names that the compiler does not know."""
    errors = " ".join(re.findall(_UNKNOWN_NAME, output))
    lines = set()
    for header, names in NAMES_BY_HEADER.items():
        if not re.search(rf"['‘]({names})['’]", errors):
            continue
        if not re.search(rf"<({header}|bits/stdc\+\+\.h)>", source):
            lines.add(f"#include <{header}>")
        is_from_c = header.startswith("c")  # such names need no std::
        if not is_from_c and not re.search(rf"namespace\s+std|std::({names})\b", source):
            lines.add("using namespace std;")
    return [observation(words.HINT_ADD(line=line)) for line in sorted(lines)]
