"""Record a solution with one build, and no search."""

from contextlib import contextmanager
from pathlib import Path

from samples import need_tools

from puddlepath.checking.requests import Manner, Request
from puddlepath.checking.where.survey import Run
from puddlepath.problems import PROGRAMMERS
from puddlepath.running.intake.sources import require_language
from puddlepath.running.program import Program
from puddlepath.running.recorder.session import Recorder
from puddlepath.running.runner import Runner


@contextmanager
def recorder(suffix, source):
    """Give a Recorder whose plain program was never built."""
    need_tools(suffix)
    unbuilt = Runner(require_language(f"a.{suffix}"), Program(command=[]), Path(), 1)
    with Recorder(unbuilt, source, PROGRAMMERS) as made:
        yield made


def record(recorder, case):
    reply = recorder.answer(Request([case], Manner.RECORDED))
    return Run(case, reply.results[case], reply.recording)
