"""A method as a whole solution for the judge."""

import inspect
import re

from puddlepath.grid import MOD
from puddlepath.lesson.method import Method
from puddlepath.lesson.steps import Kind


def listing(method: Method) -> tuple[list[str], dict[Kind, int]]:
    """Return a method's lines, and the line that each kind of step lights."""
    source = inspect.getsource(method.solution)
    code = ["from collections import deque"] if method.has_queue else []
    code += [f"MOD = {MOD:_}", ""]
    lit: dict[Kind, int] = {}
    for line in source.splitlines():
        if line.lstrip().startswith("yield Step("):
            lit |= {Kind[name]: len(code) - 1 for name in re.findall(r"Kind\.(\w+)", line)}
        else:
            line = re.sub(r"\(yield from (.*)\)$", r"\1", line).replace("yield from ", "")
            code.append(re.sub(r": (int|Table|Pairs)| -> Steps", "", line))
    return code, lit
