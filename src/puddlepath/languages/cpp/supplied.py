"""What a judge puts before a C++ solution, and the C++23 that solutions there lean on."""

import re

from puddlepath.languages.tokens import code_only

_USING = "using namespace std;\n"
EVERY_HEADER = "#include <bits/stdc++.h>\n" + _USING

_ALWAYS = ("vector", "algorithm", "climits", "cstdint", "cstdlib", "cstring", "cstdio")
_CONTAINERS = "array deque map set stack string tuple unordered_map unordered_set vector"
NAMES_BY_HEADER = {
    "algorithm": "sort|find|fill|max|min",
    "climits": "INT_MAX|LLONG_MAX",
    "cmath": "abs|pow|sqrt|l*roundl?|ceil|floor|exp|log\\w*|[lt]gamma",
    "cstdio": "printf|scanf",
    "cstring": "memset|memcpy",
    "functional": "function|hash|plus",
    "iostream": "cout|cin|cerr|endl|ios|ios_base",
    "numeric": "accumulate|partial_sum|iota|gcd",
    "queue": "queue|priority_queue",
    **{name: name for name in _CONTAINERS.split()},
}

# C++23 lets a lambda call itself: [&](this auto&& dfs, int i) -> int. Few compilers have that yet.
_OWN_OBJECT = re.compile(r"\(\s*this\s+(const\s+)?auto\b")
_RECURSIVE_LAMBDA = re.compile(r"\[[^\[\]]*\]\s*\(\s*(this)\s+(?:const\s+)?auto\b[^()]*\)\s*->")
_MAKE_RECURSIVE = "PuddlepathSelf() * "
_PASSES_ITSELF = """\
template <class Lambda> struct PuddlepathRecursive {
    Lambda lambda;
    template <class... Values> decltype(auto) operator()(Values&&... values) const {
        return lambda(*this, static_cast<Values&&>(values)...);
    }
};
struct PuddlepathSelf {
    template <class Lambda>
    PuddlepathRecursive<Lambda> operator*(Lambda lambda) { return {lambda}; }
};
"""


def likely_headers(source: str) -> str:
    """Include what the source seems to need, which builds in a third of the time of everything."""
    code = code_only(source, "cpp")
    named = [name for name, uses in NAMES_BY_HEADER.items() if re.search(rf"\b({uses})\b", code)]
    return "".join(f"#include <{header}>\n" for header in [*_ALWAYS, *named]) + _USING


def with_older_lambdas(source: str) -> tuple[str, str]:
    """Rewrite recursive lambdas as C++14. Return the lines to put first, and the source."""
    lambdas = list(_RECURSIVE_LAMBDA.finditer(code_only(source, "cpp")))
    for found in reversed(lambdas):  # so that the earlier ones keep their places
        before, opening = source[: found.start()], source[found.start() : found.start(1)]
        source = before + _MAKE_RECURSIVE + opening + source[found.end(1) :]
    return _PASSES_ITSELF if lambdas else "", source


def needs_newer_compiler(source: str, output: str) -> bool:
    """Tell whether the compiler stopped at a recursive lambda that could not be rewritten."""
    refused = re.search(r"expected (identifier before .this.|parameter declarator)", output)
    return bool(refused and _OWN_OBJECT.search(code_only(source, "cpp")))
