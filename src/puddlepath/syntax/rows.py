"""A row that is made once, and then given to a table again and again."""

from collections.abc import Iterator

from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.edits import Edits, guard
from puddlepath.syntax.tree import LOOPS, Kind


def copy_in_loops(code: ParsedCode, copy: str) -> Iterator[Edits]:
    """Copy a row wherever a loop adds or assigns it. `copy` is the format for that."""
    for name in code.find(Kind.NAME):
        parent, loops = name.parent, name.above(*LOOPS)
        if parent is None or not loops or name is not parent.parts[-1]:
            continue
        is_given = parent.called in code.dialect.adds or parent.operator == "="
        is_made_anew = any(map(loops[0].holds, code.making_of(name.text)))
        if is_given and code.is_row(name) and not is_made_anew:
            yield guard(name, copy)
