"""Write out macros such as `rep(i, n)`, without which the recorder's parser sees no loop."""

import re
from functools import partial

from puddlepath.languages.tokens import code_only

_DEFINITION = re.compile(
    r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)\(([\w \t,]+)\)[ \t]*(for\b.*\))\s*?$"
)
_ARGUMENT = r"((?:[^(),\n]|\([^()\n]*\))+)"


def expand_loops(source: str) -> str:
    """Return the source with each use of such a macro expanded, on its own line."""
    for name, parameters, loop in _DEFINITION.findall(code_only(source, "cpp")):
        names = re.findall(r"\w+", parameters)
        use = rf"(?m)^[ \t]*#.*|\b{name}[ \t]*\({','.join([_ARGUMENT] * len(names))}\)"
        if "#" not in loop:  # it pastes no tokens
            source = re.sub(use, partial(_expanded, names, loop), source)
    return source


def _expanded(names: list[str], loop: str, use: re.Match[str]) -> str:
    if use[1] is None:
        return use[0]  # a directive, such as the definition itself
    arguments = dict(zip(names, use.groups(), strict=True))
    return re.sub(r"\w+", lambda word: arguments.get(word[0], word[0]), loop)
