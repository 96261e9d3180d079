"""Tell an attempt at this problem from the solution to another, whose function has the same name.

To pass over a real attempt is the worse error, so one good sign is enough to count a file in.
"""

import os
import re
import unicodedata
from enum import Enum, auto

from puddlepath.checking.requests import Request, Search
from puddlepath.problems import Case, Problem
from puddlepath.running.intake.judges import names_its_problem
from puddlepath.running.intake.signatures import Signature, signatures

_TITLE = re.compile(r"(?i)등[굣교]길|42898|puddle(?!path)|웅덩이")
_PUDDLES = re.compile(r"(?i)puddle(?!path)")
_TEMPLATE = re.compile(r"(?i)\([^()]{0,30},[^()]{0,30},[^()]{0,40}puddle(?!path)")
_M_N_AND_MORE = re.compile(r"\((int )?m\b[: int]*, *(int )?n\b[: int]*,[^(),]{1,60}\)")
_USES_A_SOLUTION = re.compile(
    r"import\b.{0,200}\bsolution\b|\bpuddlepath\b|new Solution\b|solution\b.{0,200}require\("
)
_MODULUS = re.compile(r"1[_,']?000[_,']?000[_,']?007|(1e9|10 *\*\* *9)\)? *\+ *7")
_ABOVE_AND_LEFT = r"\[\w+ *- *1\] *\[\w+\]", r"\[\w+\] *\[\w+ *- *1\]"
_NUMBERED_FOLDER = re.compile(r"(^|[/\\])\d{4,6}\.\s")  # BaekjoonHub's "43105. 정수 삼각형"

_SIDES = [
    *map(set, ("mn", "wh", "xy", "rc", "ab")),
    {"width", "height"},
    {"col", "row"},
    {"cols", "rows"},
    {"columns", "rows"},
    {"가로", "세로"},
]
# What the templates of other Programmers problems call the parameter after two such sides.
_OTHER_THIRDS = {"board", "picture", "city_map", "citymap", "section", "queries", "n", "k"}

# Even most wrong attempts get some of these right, and no other problem has their answers.
_PROBES = [Case(3, 3), Case(4, 3), Case(4, 4), Case(5, 4), Case(5, 5), Case(6, 6)]
_ENOUGH_PROBES = 2


class Relevance(Enum):
    """What a file's name and text say of the problem that it solves."""

    THIS = auto()
    DOUBTFUL = auto()  # it can be called as this problem's solution is; only running it can tell
    OTHER = auto()


def relevance(text: str, path: str = "") -> Relevance:
    """Judge code by its text, and by its path within the folder that is being checked."""
    if names_its_problem(text):
        return Relevance.THIS
    found = signatures(text)
    path = unicodedata.normalize("NFC", path)  # macOS takes Hangul apart
    if not found:
        is_titled = _TITLE.search(os.path.basename(path)) and not _USES_A_SOLUTION.search(text)
        return Relevance.THIS if is_titled or is_misnamed(text) else Relevance.OTHER
    if _TITLE.search(path):
        return Relevance.THIS
    has_sides = any(map(_has_sides, found))
    if not any(signature.fits() for signature in found):
        is_miswritten = _PUDDLES.search(text) or (has_sides and _fills_a_table(text))
        return Relevance.THIS if is_miswritten else Relevance.OTHER
    if _PUDDLES.search(text):
        return Relevance.THIS
    if _NUMBERED_FOLDER.search(path) or all(map(_is_another_template, found)):
        return Relevance.DOUBTFUL
    if has_sides or _fills_a_table(text) or _TITLE.search(text):
        return Relevance.THIS
    return Relevance.DOUBTFUL


def is_misnamed(text: str) -> bool:
    """Tell whether a text with no `solution` holds an attempt under another name."""
    if _USES_A_SOLUTION.search(text):  # it is a test of one
        return False
    return bool(_TEMPLATE.search(text) or (_M_N_AND_MORE.search(text) and _fills_a_table(text)))


def counts_routes(problem: Problem) -> Search[bool]:
    """Settle a doubt by running the solution on a few dry grids."""
    reply = yield Request(_PROBES)
    right = [case for case, got in reply.results.items() if got.number == problem.answer(case)]
    return len(right) >= _ENOUGH_PROBES


def _has_sides(signature: Signature) -> bool:
    return {name.lower() for name in signature.names[:2]} in _SIDES


def _is_another_template(signature: Signature) -> bool:
    return any(name.lower() in _OTHER_THIRDS for name in signature.names[2:3])


def _fills_a_table(text: str) -> bool:
    return bool(_MODULUS.search(text)) or all(re.search(cell, text) for cell in _ABOVE_AND_LEFT)
