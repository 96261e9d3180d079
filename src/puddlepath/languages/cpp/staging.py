"""Edit a copy of a C++ source, so that it means here what it means on its judge."""

import re
import sys

from puddlepath.checking.notes import Note, advice
from puddlepath.languages.program import STAGED, Staged
from puddlepath.languages.tokens import code_only, line_at, views_of, without_bodies
from puddlepath.messages import judges, running
from puddlepath.problems import Problem
from puddlepath.problems.judge import Judge

LONG_IS_32_BITS = sys.platform in ("win32", "emscripten")

_LONGS = r"\blong\b(?:\s+(?:long|double)\b)?|\b\d[\d']*[uU]?[lL]\b|\bU?LONG_M(?:AX|IN)\b"
_LONG_FORMAT = r"%[-+0-9]*l(?=[diu])"

_ARRAY_WITH_VALUES = (
    r"\b(?:int|long|bool|char|ll|\w+_t)\s+\w+\s*((?:\[[^][]+\]\s*)+)=?\s*\{\s*[^\s}]"
)
_CONSTANTS = r"\bconst(?:expr)?\b([^;(){}]*=[^;]*);"


def stage(source: str, problem: Problem) -> Staged:
    """Empty the main of a function's file, and give `long` the judge's width."""
    mains: list[int] = []
    if problem.call:
        source, mains = without_bodies(source, "cpp", r"(?<![\w.:>])main\s*\(")
    notes = [advice(running.MAIN(line=line), line) for line in mains[:1]]
    if problem.judge.reported_clang:
        notes += _refused_by_clang(code_only(source, "cpp"), problem.judge)
    if LONG_IS_32_BITS and problem.judge.long_is_64_bits:
        source = _with_wide_longs(source)
    return Staged(problem=problem, file=f"{STAGED}.cpp", source=source, notes=notes)


def _with_wide_longs(source: str) -> str:
    """Write `long long` for `long`, and likewise in numbers, limits and formats."""
    uncommented, code = views_of(source, "cpp")
    formats = [
        found for found in re.finditer(_LONG_FORMAT, uncommented) if code[found.start()] == " "
    ]
    places = sorted([*re.finditer(_LONGS, code), *formats], key=lambda found: found.start())
    for found in reversed(places):  # so that the earlier ones keep their places
        source = source[: found.start()] + _widened(found[0]) + source[found.end() :]
    return source


def _widened(text: str) -> str:
    if text == "long":
        return "long long"
    if text.startswith("long"):  # long long, or long double
        return text
    if "LONG" in text:
        return text.replace("LONG", "LLONG")
    return text + text[-1]  # 1L or %ld


def _refused_by_clang(code: str, judge: Judge) -> list[Note]:
    """Note the first array that has both a size that is no constant, and starting values."""
    variables = set(re.findall(r"\b(?:int|long|size_t|auto)\s+(\w+)|,\s*(\w+)\s*=", code))
    names = {first or later for first, later in variables}
    for declaration in re.findall(_CONSTANTS, code):
        for name, value in re.findall(r"(\w+)\s*=([^,]*)", declaration):
            if names.isdisjoint(re.findall(r"\w+", value)):
                names.discard(name)
    for array in re.finditer(_ARRAY_WITH_VALUES, code):
        if not names.isdisjoint(re.findall(r"\w+", array[1])):
            line = line_at(code, array.start(1))
            return [advice(judges.SIZED_BY_A_VARIABLE(line=line, judge=judge.name), line)]
    return []
