"""Find out whether a file's own sample call is what makes it fail.

Such a call runs on the judge too, before the test. Most are harmless, so none is blamed until
the counterexample has been seen to come out right without it.
"""

import re

from puddlepath.checking.mistakes.stale_state import STALE_STATE
from puddlepath.checking.notes import Role, note
from puddlepath.checking.report import Report, case_of
from puddlepath.checking.requests import Manner, Request, Search
from puddlepath.checking.where.result import Where
from puddlepath.hosts.protocol import Span
from puddlepath.languages.program import Staged
from puddlepath.languages.tokens import line_at, views_of
from puddlepath.messages import scripts as words
from puddlepath.running.loading import set_aside

# A line at the margin, with the lines that are indented under it or that close it.
_STATEMENT = re.compile(r"(?m)^(?!\s).+(?:\n+(?:[ \t)\]}{]|else\b|except\b|finally\b).*)*")
_DEFINITION = re.compile(
    r"""(?x) (?:def|class|function) \s+ ([\w$]+)
           | (?:(?:const|let|var) \s+)? ([\w$]+) \s* = \s* (?:function|lambda|[\w\s(),]* =>)"""
)
_NEVER_RUNS = re.compile(r"if\b.*(__main__|require\.main)")


def blame_own_call(script: Staged, language: str, report: Report, source: str) -> Search[Report]:
    """Run the counterexample without the file's own calls.

    If it then comes out right, whatever else was diagnosed was only a symptom, and is dropped.
    """
    name, example = script.problem.function.name, report.counterexample
    calls = _own_calls(views_of(script.source, language).uncommented, name)
    if not calls or example is None:
        return report
    line = line_at(script.source, calls[0].start)
    for call in reversed(calls):  # so that the earlier ones keep their places
        script = set_aside(script, call)
    case = case_of(example)
    reply = yield Request([case], Manner.ALONE, source=script.source)
    is_right = case in reply.results and reply.results[case].number == example.expected
    if not is_right or report.mistake == STALE_STATE.id:
        return report
    kept = [each for each in report.notes if each.role in (Role.ERROR, Role.ADVICE)]
    why = note(Role.WHY, words.OWN_CALL(name=name, line=line), line)
    where = Where(line=line, cell=None, table=None, source=source)
    return report.blaming(STALE_STATE.id, where, [*kept, note(Role.HINT, STALE_STATE.hint()), why])


def _own_calls(source: str, name: str) -> list[Span]:
    """Find the top-level statements that call the solution, or a function that calls it."""
    callers, calls = {name}, []
    for statement in _STATEMENT.finditer(source):
        code = statement[0]
        if callers.isdisjoint(re.findall(r"\b([\w$]+) *\(", code)) or _NEVER_RUNS.match(code):
            continue
        if definition := _DEFINITION.match(code):
            callers.add(definition[1] or definition[2])
        else:
            calls.append(Span(*statement.span()))
    return calls
