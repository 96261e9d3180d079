"""Tell an attempt at the problem from a script or another problem's solution, by reading it.

There is one rule: code is an attempt if its signs of this problem outweigh its signs of anything
else. To pass over a real attempt is the worse error, so one small sign is enough by itself.
"""

import re
import unicodedata

from puddlepath.languages.signatures import Signature, signatures
from puddlepath.problems import PROGRAMMERS, Problem
from puddlepath.submission.judges import defined_in
from puddlepath.submission.outline import Outline

WEAK, STRONG, DECISIVE = 1, 2, 100

_TITLE = r"(?i)등[굣교]길|42898|puddle(?!path)|웅덩이"
_MODULUS = r"1[_,']?000[_,']?000[_,']?007|(1e9|10 *\*\* *9)\)? *\+ *7"
# A step to the cell above or below, and one to the side: in a table, a call or a key.
_STEP_ONE_WAY = r"\w *[-+] *1 *(\] *\[|,) *\w+ *[\]),]"
_STEP_OTHER_WAY = r"[\[(,] *\w+ *(\] *\[|,) *\w+ *[-+] *1 *[\]),]"
_RUNNING_SUM = r"(\w+)\[(\w+)\] *\+=? *\1\[\2 *- *1\]"
_BINOMIAL = r"(?i)\b(comb|binom|factorial|fact|ncr|choose)\w* *[(\[]"
_MAP_SYMBOL = r"""['"][.#*]['"]"""

_SIDES = [
    *map(set, ("mn", "wh", "xy", "rc")),
    {"width", "height"},
    {"col", "row"},
    {"cols", "rows"},
    {"columns", "rows"},
    {"가로", "세로"},
    {"garo", "sero"},
]
_AS_A_SIDE = (  # the ways to use a number as one, whatever its name
    r"\b(range|Array)\([^()]*\bNAME\b",
    r"\* *\(? *NAME\b|\bin range\([^()]*\bNAME\b[^()]*\) *\]|\blength: *NAME\b",
    r"\[ *NAME *([-+] *\d *)?\]",
    r"<=? *NAME\b[^;\n]*;",
    r"== *NAME\b",
)
_AS_PAIRS = r"""(?x) \bfor \s+ [(\[]? \w+ , \s* \w+ [)\]]? \s+ in \s+ NAME\b
    | [(\[] [^,\n]+ , [^,\n]+ [)\]] \s+ (not \s+)? in \s+ NAME\b | \] \s+ of \s+ NAME\b
    | \bNAME \[\w+\] \[[01]\] | \bmap \( tuple, \s* NAME\b"""

# What the templates of other Programmers problems call the parameter after two sides.
_OTHER_THIRDS = {"board", "picture", "city_map", "citymap", "section", "queries", "balls", "n", "k"}
_ANOTHER_NUMBER = r"(^|[/\\])(?!42898)\d{4,6}\.\s"  # BaekjoonHub's "43105. 정수 삼각형"
_TESTS_A_SOLUTION = r"""(?x) \bimport\b .{0,200} \bsolution\b | \bsolution\b .{0,200} require\(
    | \.solution\b | \bpuddlepath\b"""
_MANAGES_FILES = r"""(?x) \b(shutil|subprocess|csv|glob|child_process|json\.dump)\b
    | \bos\.(remove|listdir|walk)\b | \brandom\.\w | \bopen\( [^()]* ['"]w['"]"""


def is_attempt(outline: Outline, problem: Problem = PROGRAMMERS, path: str = "") -> bool:
    """Weigh the code, and its path within the folder that is being checked."""
    code = outline.code
    path = unicodedata.normalize("NFC", path)  # macOS takes Hangul apart
    if problem.call is None:
        weights = _weigh_program(outline, problem, path)
    elif problem is PROGRAMMERS:
        weights = _weigh_solution(outline, path)
    else:  # this judge's function has a name of its own
        return problem in defined_in(outline)
    return _weigh_counting(code) + sum(weights) > 0


def _weigh_counting(code: str) -> int:
    """Weigh what any way of counting routes does."""
    steps = _has(_STEP_ONE_WAY, code) and _has(_STEP_OTHER_WAY, code)
    counts = steps or _has(_RUNNING_SUM, code) or _has(_BINOMIAL, code)
    return WEAK * counts + WEAK * _has(_MODULUS, code)


def _weigh_solution(outline: Outline, path: str) -> list[int]:
    """Many problems call their function `solution`, and a learner may misspell it."""
    code = outline.code
    is_script = any(_has(mark, outline.uncommented) for mark in (_TESTS_A_SOLUTION, _MANAGES_FILES))
    defined = signatures(code, PROGRAMMERS.function.name)
    callable_ones = [each for each in defined if each.fits()]
    candidates = defined or [each for each in signatures(code, r"\w+") if each.fits()]
    return [
        STRONG * _has(_TITLE, code),
        STRONG * bool(defined and _has(_TITLE, path)),
        WEAK * any(_takes_two_sides(each, code) for each in candidates),
        WEAK * any(_takes_pairs(each, code) for each in candidates),
        WEAK * any(_is_unfinished(each, code) for each in callable_ones),
        -WEAK * (not callable_ones),
        -STRONG * any(map(_is_another_template, defined)),
        -STRONG * _has(_ANOTHER_NUMBER, path),
        -WEAK * (not candidates),
        -DECISIVE * (not defined and is_script),
    ]


def _weigh_program(outline: Outline, problem: Problem, path: str) -> list[int]:
    """A program's text does not tell its problem, but it does tell a count on a grid."""
    names = rf"(?i)grid|{re.escape(problem.title)}|{problem.id.split('-', 1)[1].replace('-', '.?')}"
    code = outline.uncommented  # it compares each cell with a string
    return [
        WEAK * _has(_MAP_SYMBOL, code),
        WEAK * _has(r"(?i)\b(grid|dp|mod)\b", code),
        WEAK * _has(names, path),
        -STRONG * _has(_MANAGES_FILES, code),
        -DECISIVE * (not outline.reads_input),
    ]


def _has(pattern: str, text: str) -> bool:
    return re.search(pattern, text) is not None


def _uses(name: str, pattern: str, code: str) -> bool:
    return _has(pattern.replace("NAME", name), code)


def _takes_two_sides(signature: Signature, code: str) -> bool:
    """Tell whether the first two parameters are named as sides are, or used alike as sides."""
    names = signature.names[:2]
    if {name.lower() for name in names} in _SIDES:
        return True
    used_alike = any(all(_uses(name, way, code) for name in names) for way in _AS_A_SIDE)
    return len(names) == 2 and used_alike


def _takes_pairs(signature: Signature, code: str) -> bool:
    return any(_uses(name, _AS_PAIRS, code) for name in signature.names[2:3])


def _is_unfinished(signature: Signature, code: str) -> bool:
    """Code that at most prints its parameters solves no other problem either."""
    working = re.sub(r"(?m)^\s*(print|console\.log|System\.out|cout)\b.*", "", code)
    return all(len(re.findall(rf"\b{name}\b", working)) <= 1 for name in signature.names)


def _is_another_template(signature: Signature) -> bool:
    return any(name.lower() in _OTHER_THIRDS for name in signature.names[2:3])
