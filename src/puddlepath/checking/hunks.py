"""Carry a fix from the code that was checked over to the file that holds it."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher, unified_diff

from puddlepath.checking.fix import DiffRow, Hunk

_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n|\Z)")
_NO_NEWLINE = "\n\\ No newline at end of file\n"


def hunks_between(source: str, mended: str) -> tuple[Hunk, ...]:
    """Return the lines that differ."""
    old, new = source.split("\n"), mended.split("\n")
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return tuple(Hunk(a + 1, old[a:b], new[c:d]) for op, a, b, c, d in steps if op != "equal")


def rows_of(source: str, hunks: Sequence[Hunk]) -> tuple[DiffRow, ...]:
    """Show changes for a person. The line above new ones says where they go."""
    lines, rows = source.split("\n"), list[DiffRow]()
    for first, old, new in hunks:
        above = [number for number in range(1, first) if lines[number - 1].strip()]
        if above and not old:
            rows.append(DiffRow(" ", above[-1], lines[above[-1] - 1]))
        rows += [DiffRow("-", number, text) for number, text in enumerate(old, start=first)]
        rows += [DiffRow("+", None, text) for text in new]
    return tuple(rows)


def line_before(line: int, hunks: Sequence[Hunk]) -> int:
    """Return the number that a line of the mended source had before the fix."""
    for hunk in hunks:
        if line >= hunk.line + len(hunk.new):
            line += len(hunk.old) - len(hunk.new)
        elif line >= hunk.line:
            return min(line, hunk.line + max(len(hunk.old) - 1, 0))
    return line


def with_hunks(text: str, source: str, hunks: Sequence[Hunk]) -> str:
    """Make changes in a file's text, keeping its line endings and the indent of a post's code."""
    lines, code = _LINE.findall(text), source.split("\n")
    usual_ending = lines[0][1] or "\n"
    for hunk in reversed(hunks):
        first = hunk.line - 1
        near = max((i for i in range(min(first + 1, len(code))) if code[i].strip()), default=0)
        margin = lines[near][0].removesuffix(code[near]) if code[near] in lines[near][0] else ""
        margin = margin if near == first == 0 else margin.lstrip("\ufeff")
        new = [(margin + line, usual_ending) for line in hunk.new]
        end = first + len(hunk.old)
        if new and hunk.old:
            new[-1] = new[-1][0], lines[end - 1][1]
        elif new and not lines[first - 1][1]:  # they follow a last line that had no ending
            lines[first - 1], new[-1] = (lines[first - 1][0], usual_ending), (new[-1][0], "")
        lines[first:end] = new
    return "".join(line + ending for line, ending in lines)


def diff_of(name: str, old: str, new: str) -> str:
    """Write a unified diff. The tab ends a name that has spaces in it."""
    end = "\t" if " " in name else ""
    old_lines, new_lines = (re.findall(r".*\n|.+", text) for text in (old, new))
    lines = unified_diff(old_lines, new_lines, f"a/{name}{end}", f"b/{name}{end}")
    return "".join(line if line.endswith("\n") else line + _NO_NEWLINE for line in lines)
