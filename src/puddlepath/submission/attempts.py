"""Tell an attempt at the problem from a script or another problem's solution, by reading it.

Code is an attempt if the judge could call it, or could but for its name. Only something that it
shows can overrule that, and never something that it lacks: a learner's mistake may be the lack.
"""

import re

from puddlepath.languages.signatures import Signature
from puddlepath.messages import Text, programs
from puddlepath.messages import sources as words
from puddlepath.problems import PROGRAMMERS, Problem
from puddlepath.submission.judges import defined_in, is_named_like, speaks_of_puddles
from puddlepath.submission.outline import Outline

# The other problems on Programmers whose `solution` also starts with two numbers.
_OTHER_TEMPLATES = (
    *("m n board", "m n picture", "m n citymap", "m n city_map", "m n startx starty balls"),
    *("n m section", "rows columns queries", "bridge_length weight truck_weights"),
    *("k m score", "n k cmd", "n k enemy", "n left right", "n w num", "alp cop problems"),
    *("number limit power", "price money count"),
    # These do not, but their code often hides it.
    *("n lost reserve", "begin target words", "n arr1 arr2", "distance rocks n"),
)
_AS_A_COLLECTION = r"\b{0}\s*(\[|\.[a-z])|\b(len|set|sorted)\({0}\)|\b(in|of)\s+{0}\s*[:)\]]"
_ADDS_CELLS = r"\] \s* \+=? \s* \w+ \["
_INITIALS_OF_SIDES = ({"m", "n"}, {"r", "c"}, {"w", "h"})
_WORDS_OF_A_TEMPLATE = {"int", "let", "var", "answer", "0", "return", "pass"}


def why_no_attempt(code: Outline, problem: Problem) -> Text | None:
    """Say what shows that code is no attempt at a problem, or return None if it is one."""
    if problem.call is None:
        return None if code.reads_input else programs.READS_NOTHING()
    if problem is not PROGRAMMERS and problem in defined_in(code):
        return None
    if code.signatures(problem.call.name) and speaks_of_puddles(code):
        return None
    functions = _entry_points(code, problem)
    if any(_is_meant_for(problem, function) for function in functions):
        return None
    if not functions:
        lacks_only_its_header = speaks_of_puddles(code) and code.matches(_ADDS_CELLS)
        is_attempt = lacks_only_its_header or code.signatures(problem.call.name)
        return None if is_attempt else words.NO_DEFINITION()
    last = functions[-1]
    call = f"{last.name}({', '.join(last.names)})"
    if _takes_only_sides(last) and not is_named_like(last, problem):
        return words.TWO_SIDES(call=call)
    return words.ANOTHER_FUNCTION(call=call)


def is_empty_template(code: Outline) -> bool:
    """Tell whether the judge's function is there with nothing written in it."""
    functions = code.signatures()
    written = {word for function in functions for word in re.findall(r"\w+", function.body)}
    is_whole = bool(functions) and all(function.is_written_out for function in functions)
    return is_whole and written <= _WORDS_OF_A_TEMPLATE


def _entry_points(code: Outline, problem: Problem) -> list[Signature]:
    """Return the functions that are named as the judge's is, or else those that none calls."""
    name = problem.function.name
    named = [function for function in code.signatures(name) if function.is_written_out]
    named = named or [function for function in code.functions if is_named_like(function, problem)]
    if named:
        return named
    if code.matches(rf"\b{name} \s* \( | \bpuddlepath\b") and not code.signatures(name):
        return []  # it tests a solution that is somewhere else
    functions = [function for function in code.functions if function.name != "main"]
    called = {word for f in functions for word in re.findall(r"\w+", f.body) if word != f.name}
    return [function for function in functions if function.names and function.name not in called]


def _is_meant_for(problem: Problem, function: Signature) -> bool:
    template = list(problem.function.parameters)
    if problem is not PROGRAMMERS:
        return function.names == template
    names = " ".join(function.names).lower()
    if "puddle" in names:
        return True
    if names in _OTHER_TEMPLATES or not _starts_with_numbers(function):
        return False
    if is_named_like(function, problem):
        return function.fits() or function.names[:2] == template[:2]
    return function.fits() and "return" in function.body and not _takes_only_sides(function)


def _starts_with_numbers(function: Signature) -> bool:
    """Tell whether its first two parameters could be the sides, by how its body uses them."""
    if function.names[:2] == ["m", "n"]:
        return True  # a learner may well reuse one of these names
    uses = (_AS_A_COLLECTION.format(name) for name in function.names[:2])
    return not any(re.search(use, function.body) for use in uses)


def _takes_only_sides(function: Signature) -> bool:
    initials = {name[0].lower() for name in function.names[: function.required]}
    are_sides = function.required == 2 and initials in _INITIALS_OF_SIDES
    return are_sides and _starts_with_numbers(function)
