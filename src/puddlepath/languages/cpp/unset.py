"""Memory that a C++ solution may read before it sets it.

Reading the source only saves a second build, so each test here errs towards "it may".
"""

import re

from puddlepath.languages.tokens import closing_brace, code_only

_SETS_ITSELF = r"(?:std::)?(?:vector|string|pair|tuple|\w*(?:map|set|queue)|deque|stack|list)"
_NO_TYPE = r"return|else|do|using|typedef|static|goto|delete|throw"
_BARE_NAME = r"[\s*]*\w+\s*(?:\[[^;=]*?\]\s*)*[;,]"  # such as `a[9][9];`, with no value after it
_UNSET_LOCAL = re.compile(
    rf"""  (?:[;{{}}:]|for\s*\() \s* (?!(?:{_SETS_ITSELF}|{_NO_TYPE})\b)
           \w[\w:\s]*? (?:<[^;=]*>|[\s*]) {_BARE_NAME}   # first in a declaration
         | , {_BARE_NAME}                                # or later in one
    """,
    re.VERBOSE,
)
_INNERMOST_ARGUMENTS = re.compile(r"\([^();]*\)")
_DIRECTIVE = re.compile(r"(?m)^\s*#.*")
_MALLOC = re.compile(r"\b(malloc|realloc)\b")


def may_leave_a_local_unset(source: str) -> bool:
    """Tell whether some block seems to declare a variable without a value."""
    code, replaced = _DIRECTIVE.sub("", code_only(source, "cpp")), 1
    while replaced:  # the commas between arguments declare nothing
        code, replaced = _INNERMOST_ARGUMENTS.subn("@", code)
    end = 0
    while (start := code.find("{", end)) >= 0:
        end = closing_brace(code, start + 1) or len(code)
        if _UNSET_LOCAL.search(code, start, end):
            return True
    return False


def takes_raw_memory(source: str) -> bool:
    """Tell whether it uses `new[]` or `malloc`."""
    code = code_only(source, "cpp")
    return bool(re.search(r"\bnew\b[^;]*\[", code) or _MALLOC.search(code))


def pattern_environment(source: str) -> dict[str, str]:
    """Return the environment in which the heap starts with the same pattern as the stack."""
    return _malloc_filled_with(0xFE, source)


def cleared_environment(source: str) -> dict[str, str]:
    """Return the environment in which the heap starts with 0."""
    return {"PUDDLEPATH_CLEARED": "1", **_malloc_filled_with(0, source)}


def _malloc_filled_with(byte: int, source: str) -> dict[str, str]:
    """glibc fills with the complement of `perturb`, except blocks from its thread cache."""
    if not _MALLOC.search(code_only(source, "cpp")):
        return {}
    return {"GLIBC_TUNABLES": f"glibc.malloc.perturb={byte ^ 0xFF}:glibc.malloc.tcache_count=0"}
