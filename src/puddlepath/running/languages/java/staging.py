"""Edit a copy of a Java source so that it builds under any file name and in any locale."""

import re
from dataclasses import dataclass

from puddlepath.checking.notes import Note, advice
from puddlepath.messages import running as words
from puddlepath.running.braces import blank_out, code_only, without_main

TYPE = r"(?:class|interface|enum|record)"
MAIN = r"\bvoid\s+main\s*\((?=\s*(final\s+)?String)"
_PACKAGE = r"\bpackage\s[^;]*;"
_PUBLIC_BEFORE_TYPE = rf"\bpublic(?=\s+(\w+\s+)?{TYPE}\s)"  # which would fix the file's name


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
        return text


def stage(source: str) -> Staged:
    """Empty its main, and make it portable."""
    source, notes = without_main(source, MAIN)
    if not _has_the_judges_shape(code_only(source)):
        notes.append(advice(words.JAVA_SHAPE()))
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


def _has_the_judges_shape(code: str) -> bool:
    """Tell whether it has an outermost class Solution, and no package."""
    before, found, _ = code.partition("class Solution")
    is_outermost = bool(found) and before.count("{") <= before.count("}")
    return is_outermost and not re.search(_PACKAGE, code)
