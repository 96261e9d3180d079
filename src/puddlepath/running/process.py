"""Run one process of a solution, and put how each case ended into the learner's terms."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import repeat

from puddlepath.checking.outcome import Cause, Ending, Outcome
from puddlepath.checking.requests import Manner, Request
from puddlepath.hosts import protocol
from puddlepath.hosts.exit_status import describe_status
from puddlepath.hosts.host import Artifact, Host, Output, Task
from puddlepath.hosts.protocol import Span, Started
from puddlepath.languages.language import Language
from puddlepath.languages.program import MEMORY_LIMIT, Program
from puddlepath.languages.toolbox import broken
from puddlepath.private_paths import without_paths
from puddlepath.running.our_faults import require_learners_own

LONGEST_OUTPUT = 200  # characters that are kept of a program's, if it is no number

# A judge compares text, so "4.0", "04" and "-0" are not the number. Python reads 4,300 digits.
_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,4000}")
# No colours, and no certificates for Node to parse at each start, which can triple its time.
_PLAIN_OUTPUT = {"NO_COLOR": "1", "FORCE_COLOR": "0", "NODE_EXTRA_CA_CERTS": ""}


@dataclass
class Execution:
    """What one process gave."""

    outcomes: list[Outcome] = field(default_factory=list)
    printed: str = ""  # by a function, or to standard error by a program
    statement: Span | None = None  # the last top-level statement that began
    probe_log: str = ""
    printed_bytes: int = 0


def run_process(
    host: Host,
    language: Language,
    artifact: Artifact,
    request: Request,
    is_enough: Callable[[list[Outcome]], bool] = lambda outcomes: True,
    is_wanted: Callable[[], bool] = lambda: True,
) -> Execution:
    """Run as many of the cases as one process will, which is at least one, until `is_enough`.

    With no cases, a function's file is only loaded.
    """
    task, program, run = _task_for(artifact, request, is_wanted), artifact.program, Execution()
    problem = artifact.staged.problem
    has_started = problem.call is None or program.has_globals
    is_between_cases = False

    def on_event(event: Started | Outcome) -> bool:
        nonlocal has_started, is_between_cases
        if isinstance(event, Started):
            run.statement, has_started, is_between_cases = event.statement, True, False
            return False
        if is_between_cases:
            return True  # it ended in our own code, so the next case gets a new process
        is_between_cases = True
        if event.ending is Ending.MEMORY and run.outcomes and not program.forks:
            return True  # earlier cases may have leaked it, so this one gets a new process
        if problem.call and request.cases:  # work the answer out now, while the harness goes on
            problem.answer(request.cases[len(run.outcomes)])
        is_late = event.seconds > task.time_limit
        run.outcomes.append(replace(event, ending=Ending.SLOW) if is_late else event)
        is_refused = event.ending is Ending.ERROR and language.cause_of(event.text) is Cause.REFUSED
        return is_refused or is_enough(run.outcomes)

    output = host.run(artifact, task, on_event)
    if not run.outcomes:
        raise broken(program.command[0], output.stderr + output.stdout)

    if problem.call:
        run.outcomes = _with_crash_explained(run.outcomes, program, output, request)
        run.printed = output.stdout
    else:
        run.outcomes[0], run.printed = _read_output(run.outcomes[0], program, output)
    run.outcomes = [_classified(outcome, language, artifact) for outcome in run.outcomes]
    if not has_started and run.outcomes[0].ending is Ending.DIED:
        raise broken(program.command[0], output.stderr + output.stdout or run.outcomes[0].text)
    for outcome in run.outcomes:
        require_learners_own(outcome, language, problem.judge, was_running=has_started)
    run.printed = without_paths(run.printed)
    run.probe_log, run.printed_bytes = output.probe_log, output.printed_bytes
    return run


def _task_for(artifact: Artifact, request: Request, is_wanted: Callable[[], bool]) -> Task:
    problem, program = artifact.staged.problem, artifact.program
    environment = artifact.staged.environment | program.environment
    if _is_detailed(request):
        environment |= program.detailed_environment
    if problem.call:
        runs = zip(request.cases, request.copy_numbers or repeat(0), strict=False)
        text = "".join(protocol.encode(case, request.nested_empty, copy) for case, copy in runs)
        environment |= protocol.environment_for(problem.call)
        environment |= protocol.IN_SEQUENCE if request.manner is Manner.IN_SEQUENCE else {}
        environment |= protocol.UNMUTED if request.manner is Manner.UNMUTED else {}
    else:
        text = problem.write(request.cases[0])
        environment |= _PLAIN_OUTPUT
        environment |= {"ONLINE_JUDGE": "true"} if problem.judge.defines_online_judge else {}
    assert request.time_limit is not None, "the runner sets it"
    judges_mib = None if program.limits_its_heap else problem.judge.memory_mib
    return Task(
        input=text,
        environment=environment,
        time_limit=request.time_limit,
        memory_limit=judges_mib << 20 if judges_mib else MEMORY_LIMIT,
        is_wanted=is_wanted,
    )


def _is_detailed(request: Request) -> bool:
    return request.manner in (Manner.ALONE, Manner.IN_SEQUENCE)


def _with_crash_explained(
    outcomes: Sequence[Outcome], program: Program, output: Output, request: Request
) -> list[Outcome]:
    """Standard error tells of the last case, unless forks of many cases have written to it."""
    named = [_with_status_named(outcome) for outcome in outcomes]
    if named[-1].ending is Ending.DIED and (_is_detailed(request) or not program.forks):
        named[-1] = program.explain_crash(named[-1], output.stderr)
    return named


def _read_output(end: Outcome, program: Program, output: Output) -> tuple[Outcome, str]:
    """Return a program's outcome, and what it wrote to standard error before any crash."""
    stdout, stderr = output.stdout.strip(), re.sub(program.noise, "", output.stderr)
    crash = re.search(program.crash_start, stderr) if program.crash_start else None
    printed = stderr[: crash.start()] if crash else stderr
    if end.exhausted:
        return replace(end, text=""), printed
    if end.text != "0" or (crash and not stdout):  # a thread's crash leaves the status at 0
        return program.explain_crash(_with_status_named(end), stderr), printed
    if _WHOLE_NUMBER.fullmatch(stdout):
        return Outcome(Ending.NUMBER, stdout, end.seconds), printed
    return Outcome(Ending.OTHER, without_paths(stdout)[:LONGEST_OUTPUT], end.seconds), printed


def _with_status_named(outcome: Outcome) -> Outcome:
    if outcome.ending is not Ending.DIED:
        return outcome
    return replace(outcome, text=describe_status(int(outcome.text)))


def _classified(outcome: Outcome, language: Language, artifact: Artifact) -> Outcome:
    if outcome.ending is Ending.NUMBER:
        return outcome
    text = without_paths(artifact.staged.restore_names(outcome.text))
    cause = Cause.READS_INPUT if outcome.ending is Ending.INPUT else language.cause_of(text)
    told = re.search(language.bad_index, text) if language.bad_index else None
    return replace(outcome, text=text, cause=cause, index=int(told[1]) if told else None)
