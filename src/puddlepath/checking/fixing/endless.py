"""Find the loop that never ends, by skipping each in a copy."""

from puddlepath.checking.fixing.code import Code
from puddlepath.checking.fixing.edits import Edits, rewrite
from puddlepath.checking.fixing.lab import Lab
from puddlepath.checking.fixing.result import FoundMistake
from puddlepath.checking.fixing.tree import LOOPS, Kind, Node
from puddlepath.messages import fixing as words
from puddlepath.problems import Case

MOST_LOOPS = 3  # each copy that is still endless costs a wait


def endless_loop(code: Code, case: Case, lab: Lab, *, nested_empty: bool) -> list[FoundMistake]:
    """Try a `while` before a `for`, and an inner loop before the one that holds it."""
    loops = code.find(Kind.LOOP)
    loops.sort(key=lambda loop: (loop.text.startswith("for"), -len(loop.above(*LOOPS))))
    copies = {loop: _skipped(code, loop) for loop in loops[:MOST_LOOPS]}
    lab.build(list(copies.values()))
    for loop, edits in copies.items():
        (results,) = lab.run([edits], [case], nested_empty=nested_empty)
        if case in results and results[case].returned:
            fact = words.ENDS_WITHOUT_LOOP(line=loop.line)
            return [FoundMistake(None, [loop.line], hint=words.ENDLESS_HINT(), fact=fact)]
    return []


def _skipped(code: Code, loop: Node) -> Edits:
    body, leave = loop.parts[-1], code.when("1 == 1", "break")  # Java refuses a plain break here
    return code.before(body.statements[0], leave) if body.statements else rewrite(body, leave)
