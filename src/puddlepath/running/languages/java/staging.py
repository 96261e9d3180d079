"""Edit a copy of a Java source so that it builds under any file name and in any locale."""

import re
from dataclasses import dataclass

from puddlepath.checking.notes import Note, advice
from puddlepath.messages import running as words
from puddlepath.problems import Problem
from puddlepath.running.braces import blank_out, code_only, without_main

TYPE = r"(?:class|interface|enum|record)"
MAIN = r"\bvoid\s+main\s*\((?=\s*(final\s+)?String)"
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


@dataclass(frozen=True)
class Staged:
    """The edited source, with every line where it was."""

    source: str
    notes: list[Note]
    aliases: dict[str, str]  # a type's own name -> its ASCII one, which names a class file

    def restore_names(self, text: str) -> str:
        """Put the learner's names back into what a tool said."""
        for name, alias in self.aliases.items():
            text = text.replace(alias, name)
        return text.replace(_SUPPLIED_IMPORTS, "")


def stage(source: str, problem: Problem) -> Staged:
    """Empty its main, add what the judge would, and make it portable."""
    source, notes = without_main(source, MAIN)
    if not _has_the_judges_shape(code_only(source)):
        notes.append(advice(words.JAVA_SHAPE()))
    if problem.function.in_class:
        source = _in_a_class(source, problem.function.name)
    if problem.judge.supplies_imports:
        source = _with_supplies(source)
    return portable(source, notes)


def portable(source: str, notes: list[Note]) -> Staged:
    """Take away its package, and give each of its types an ASCII name."""
    code = code_only(source)
    for match in re.finditer(f"{_PACKAGE}|{_PUBLIC_BEFORE_TYPE}", code):
        source = blank_out(source, *match.span())
    types = re.findall(rf"\b{TYPE}\s+([\w$]+)", code)
    aliases = {name: f"Renamed{i}_" for i, name in enumerate(types) if not name.isascii()}
    for name, alias in aliases.items():
        source = re.sub(rf"(?<![\w$]){re.escape(name)}(?![\w$])", alias, source)
    return Staged(source, notes, aliases)


def _in_a_class(source: str, name: str) -> str:
    """Put a class round methods that have none, as posts often show them."""
    code = code_only(source)
    places = [found.start() for found in re.finditer(rf"\b{name}\s*\(", code)]
    if all(code.count("{", 0, place) > code.count("}", 0, place) for place in places):
        return source
    if re.search(rf"\b{TYPE}\s+Solution\b", code):  # then a brace is out of place
        return source
    start = max((found.end() for found in re.finditer(_IMPORT, code)), default=0)
    return f"{source[:start]}class Solution {{ {source[start:]}\n}}"


def _with_supplies(source: str) -> str:
    """Add the judge's imports to the first line, and its JavaFX Pair after the last."""
    code = code_only(source)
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
