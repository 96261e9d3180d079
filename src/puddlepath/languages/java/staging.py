"""Edit a copy of a Java source so that it builds under any file name and in any locale."""

import re

from puddlepath.checking.notes import Note, advice
from puddlepath.languages.program import STAGED, Staged
from puddlepath.languages.tokens import blank_out, code_only, without_bodies
from puddlepath.messages import running as words
from puddlepath.problems import Problem

TYPE = r"(?:class|interface|enum|record)"
_MAIN = r"\bvoid\s+main\s*\((?=\s*(final\s+)?String)"
_PACKAGE = r"\bpackage\s[^;]*;"
_PUBLIC_BEFORE_TYPE = rf"\bpublic(?=\s+(\w+\s+)?{TYPE}\s)"  # which would fix the file's name
_IMPORT = r"\bimport\s[^;]*;"

# An import with * gives way to the solution's own classes and imports.
_SUPPLIED = ("util", "util.function", "util.stream", "math", "io")
_SUPPLIED_IMPORTS = "".join(f"import java.{package}.*; " for package in _SUPPLIED)
_SUPPLIED_PAIR = """
class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) { super(key, value); }
}
"""


def stage(source: str, problem: Problem) -> Staged:
    """Take away its package, and give each type an ASCII name, since that names a class file."""
    notes: list[Note] = []
    if problem.call:
        source, notes = _as_a_function(source, problem)
    code = code_only(source, "java")
    for match in re.finditer(f"{_PACKAGE}|{_PUBLIC_BEFORE_TYPE}", code):
        source = blank_out(source, *match.span())
    types = re.findall(rf"\b{TYPE}\s+([\w$]+)", code)
    aliases = {name: f"Renamed{i}_" for i, name in enumerate(types) if not name.isascii()}
    for name, alias in aliases.items():
        source = re.sub(rf"(?<![\w$]){re.escape(name)}(?![\w$])", alias, source)

    def restore_names(text: str) -> str:
        for name, alias in aliases.items():
            text = text.replace(alias, name)
        return text.replace(_SUPPLIED_IMPORTS, "")

    file = f"{STAGED}.java"
    return Staged(
        problem=problem, file=file, source=source, notes=notes, restore_names=restore_names
    )


def _as_a_function(source: str, problem: Problem) -> tuple[str, list[Note]]:
    """Empty its main, and add what the judge would."""
    source, mains = without_bodies(source, "java", _MAIN)
    notes = [advice(words.MAIN(line=line), line) for line in mains[:1]]
    if not _has_the_judges_shape(code_only(source, "java")):
        notes.append(advice(words.JAVA_SHAPE()))
    if problem.function.in_class:
        source = _in_a_class(source, problem.function.name)
    if problem.judge.supplies_imports:
        source = _with_supplies(source)
    return source, notes


def _in_a_class(source: str, name: str) -> str:
    """Put a class round methods that have none, as posts often show them."""
    code = code_only(source, "java")
    places = [found.start() for found in re.finditer(rf"\b{name}\s*\(", code)]
    if all(code.count("{", 0, place) > code.count("}", 0, place) for place in places):
        return source
    if re.search(rf"\b{TYPE}\s+Solution\b", code):  # then a brace is out of place
        return source
    start = max((found.end() for found in re.finditer(_IMPORT, code)), default=0)
    return f"{source[:start]}class Solution {{ {source[start:]}\n}}"


def _with_supplies(source: str) -> str:
    """Add the judge's imports to the first line, and its JavaFX Pair after the last."""
    code = code_only(source, "java")
    if javafx := re.search(r"\bimport\s+javafx\.util\.(Pair|\*)\s*;", code):
        source = blank_out(source, *javafx.span())
    if re.search(r"\bPair\b", code) and not re.search(rf"\b{TYPE}\s+Pair\b", code):
        source += _SUPPLIED_PAIR
    return _SUPPLIED_IMPORTS + source


def _has_the_judges_shape(code: str) -> bool:
    """Tell whether it has an outermost class Solution, and no package."""
    before, found, _ = code.partition("class Solution")
    is_outermost = bool(found) and before.count("{") <= before.count("}")
    return is_outermost and not re.search(_PACKAGE, code)
