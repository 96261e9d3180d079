"""The counting may be right, and something else in the way. Each experiment takes that away."""

from collections.abc import Sequence

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.examination import Examination
from puddlepath.checking.experiments.isolated import Isolated
from puddlepath.checking.experiments.screen import time_limit_for
from puddlepath.checking.mistakes.stale_state import STALE_STATE
from puddlepath.checking.notes import Role, note, observation
from puddlepath.checking.outcome import Cause, Ending
from puddlepath.checking.requests import Asks, Manner, Request
from puddlepath.checking.table.inside import plain_grid
from puddlepath.checking.verdict import Verdict, judge
from puddlepath.messages import fixing, scripts
from puddlepath.messages import judges as words
from puddlepath.problems import PROBLEMS, Case, Problem
from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.edits import Edits, applied, together, wrap
from puddlepath.syntax.tree import LOOPS, Kind, Node

KILOBYTE, MEGABYTE = 10**3, 10**6
TINY_AREA = 9  # a program that misreads its input fails on one of the very first grids
CASES_OF_ANOTHER_PROBLEM = 10
MOST_PRINTS = 3  # each costs a build
MOST_LOOPS = 3  # each copy that is still endless costs a wait


def behind_a_failure(evidence: Evidence) -> Asks[Isolated | None]:
    """If the counterexample is right without one of these, all else is only a symptom."""
    code = evidence.solution.code
    found = None
    if code and not evidence.earlier:
        found = (yield from _own_call(code, evidence)) or (yield from _redirection(code, evidence))
    return found or (yield from _another_problem(evidence))


def _is_right_with(edits: Edits, evidence: Evidence) -> Asks[bool]:
    case = evidence.failed
    reply = yield Request([case], Manner.ALONE, source=applied(evidence.solution.source, edits))
    return case in reply.results and reply.results[case].number == evidence.problem.answer(case)


def _skipping(calls: Sequence[Node], code: ParsedCode) -> Edits:
    return together(wrap(call, code.dialect.skip, "") for call in calls)


def _own_call(code: ParsedCode, evidence: Evidence) -> Asks[Isolated | None]:
    """A sample call runs on the judge too, before the test, and may leave something in a global."""
    if code.problem.call is None:
        return None
    callers = {code.problem.call.name}
    for function in code.root.find(Kind.FUNCTION):  # a main that calls it stands below it
        if any(call.called in callers for call in function.find(Kind.CALL)):
            callers.add(function.title)
    calls = [call for call in code.root.find(Kind.CALL) if call.called in callers - {""}]
    calls = [call for call in calls if not any(f.title for f in call.above(Kind.FUNCTION))]
    calls = [call for call in calls if not any(other.holds(call.parent or call) for other in calls)]
    if not calls or not (yield from _is_right_with(_skipping(calls, code), evidence)):
        return None
    line = calls[0].line
    why = note(Role.WHY, scripts.OWN_CALL(name=code.problem.call.name, line=line), line)
    notes = [note(Role.HINT, STALE_STATE.hint()), why]
    return Isolated(proven=STALE_STATE, lines=[line], confirmed=True, notes=notes)


def _redirection(code: ParsedCode, evidence: Evidence) -> Asks[Isolated | None]:
    calls = code.calls(*code.dialect.redirects)
    if not calls or not (yield from _is_right_with(_skipping(calls, code), evidence)):
        return None
    why = note(Role.WHY, words.REDIRECTS(line=calls[0].line), calls[0].line)
    return Isolated(lines=[call.line for call in calls], confirmed=True, notes=[why])


def _another_problem(evidence: Evidence) -> Asks[Isolated | None]:
    """Give a program the input of each other judge."""
    problem = evidence.problem
    if problem.call or evidence.failed.area > TINY_AREA or evidence.outcome.ending is Ending.SLOW:
        return None  # each try of a slow one would cost the whole time limit again
    for other in (each for each in PROBLEMS if each.call is None):
        cases = [case for case in other.suite.small if case.puddles and case.exact > 1]
        cases = cases[-CASES_OF_ANOTHER_PROBLEM:]
        is_written_alike = other.write(cases[0]) == problem.write(cases[0])
        if not is_written_alike and (yield from _solves(other, cases)):
            said = words.SISTER(
                cases=len(cases), judge=other.judge.name, title=other.title, id=other.id
            )
            return Isolated(notes=[note(Role.WHY, said)])
    return None


def _solves(problem: Problem, cases: list[Case]) -> Asks[bool]:
    for batch in cases[:1], cases[1:]:  # nearly every program fails the first
        reply = yield Request(batch, problem=problem)
        if any(got.number != problem.answer(case) for case, got in reply.results.items()):
            return False
    return True


def endless_loop(examination: Examination, code: ParsedCode, case: Case) -> Asks[Isolated | None]:
    """Skip each loop in a copy: a `while` before a `for`, and an inner one before its outer one."""
    loops = [loop for loop in code.find(Kind.LOOP) if loop.body.statements]
    loops.sort(key=lambda loop: (len(loop.header) > 1, -len(loop.above(*LOOPS))))
    leave = code.dialect.one_line_if("1 == 1", "break")  # Java refuses a plain break here
    copies = [code.dialect.before(loop.body.statements[0], leave) for loop in loops[:MOST_LOOPS]]
    limit = time_limit_for([case], code.problem, examination.time_limit)
    yield Request([], copies=copies)
    for loop, edits in zip(loops, copies, strict=False):
        nested_empty = examination.trial.nested_empty
        reply = yield Request([case], nested_empty=nested_empty, time_limit=limit, copies=[edits])
        if any(outcome.returned for outcome in reply.by_copy[0].values()):
            fact = fixing.ENDS_WITHOUT_LOOP(line=loop.line)
            return Isolated(lines=[loop.line], hint=fixing.ENDLESS_HINT(), fact=fact)
    return None


def slow_for_its_prints(examination: Examination, code: ParsedCode) -> Asks[Isolated | None]:
    """Tell whether a function that was too slow is right without its prints."""
    if code.problem.call is None or not code.prints:
        return None
    quiet = yield from examination.check_copy(
        applied(code.root.source, _skipping(code.prints, code))
    )
    return (yield from too_many_prints(examination, code, quiet.cases)) if quiet.passed else None


def too_many_prints(
    examination: Examination, code: ParsedCode, cases: int
) -> Asks[Isolated | None]:
    """Run a right function with all its prints. It was right on so many `cases` without them."""
    problem = code.problem
    if problem.call is None or not code.prints:
        return None
    loud = yield Request(problem.suite.largest, Manner.UNMUTED, examination.trial.nested_empty)
    *_, (case, outcome) = loud.results.items()
    if not outcome.exhausted or not loud.printed_bytes:
        return None
    line = (yield from _loudest(examination, code)).line
    too_much = words.PRINTS_TOO_MUCH(
        size=problem.notation.size(columns=case.m, rows=case.n),
        limit=f"{examination.time_limit:g}",
        amount=_amount(loud.printed_bytes),
        line=line,
    )
    notes = [observation(words.RIGHT_WITHOUT_PRINTS(cases=cases)), observation(too_much)]
    return Isolated(lines=[line], notes=notes, verdict=Verdict.SLOW)


def _loudest(examination: Examination, code: ParsedCode) -> Asks[Node]:
    """Of the prints that run most often, run each alone on a small grid."""
    depth = max(len(call.above(*LOOPS)) for call in code.prints)
    deepest = [call for call in code.prints if len(call.above(*LOOPS)) == depth][:MOST_PRINTS]
    sizes = dict.fromkeys(deepest, 0)
    for call in deepest if len(deepest) > 1 else []:
        others = _skipping([other for other in code.prints if other is not call], code)
        source, nested_empty = applied(code.root.source, others), examination.trial.nested_empty
        reply = yield Request(
            [plain_grid(code.problem)], Manner.UNMUTED, nested_empty, source=source
        )
        sizes[call] = reply.printed_bytes
    return max(sizes, key=sizes.__getitem__)


def _amount(size: int) -> str:
    return f"{size // MEGABYTE:,} MB" if size >= MEGABYTE else f"{size // KILOBYTE} kB"


def stopping_statement(examination: Examination) -> Asks[Isolated | None]:
    """Find the first top-level statement of a right function's file that would stop the judge."""
    failed, trial = examination.loaded.failed_statements, examination.trial
    # A refusal is our doing, and the judge may allow it.
    own = [each for each in failed if each.outcome.cause is not Cause.REFUSED]
    stops = [each for each in own if each.outcome.ending is not Ending.INPUT]
    if own and not stops:  # some ways to read input merely find none, and go on
        case = trial.problem.suite.small[0]
        outcome = (yield Request([case], Manner.AS_SUBMITTED)).results[case]
        stops = [] if outcome.returned or outcome.cause is Cause.REFUSED else own
    if not stops:
        return None
    said = [words.FUNCTION_IS_RIGHT(cases=trial.cases)]
    said += [each.as_note(function_is_right=True) for each in failed]
    verdict = judge(stops[0].outcome, expected=0)
    return Isolated(lines=[stops[0].line], notes=list(map(observation, said)), verdict=verdict)
