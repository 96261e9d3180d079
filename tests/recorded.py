"""Record a solution with one build, and no search."""

from samples import need_tools

from puddlepath.checking.requests import Manner, Request
from puddlepath.checking.table.survey import RecordedRun
from puddlepath.hosts.native.host import NativeHost
from puddlepath.languages import BY_SUFFIX
from puddlepath.problems import PROGRAMMERS
from puddlepath.running.runner import Runner


def recorder(suffix, source):
    """Return a runner that builds only the copy with probes."""
    need_tools(suffix)
    return Runner(NativeHost(), BY_SUFFIX[f".{suffix}"], source, PROGRAMMERS, 1)


def record(recorder, case):
    reply = recorder.answer(Request([case], Manner.RECORDED))
    return RecordedRun(case, reply.results[case], reply.recording)
