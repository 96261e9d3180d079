"""A fault of ours, put in at each stage of a check, gives no verdict, status 3 and its cause."""

import errno
import shutil
import time
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from samples import SlowHost, check_on, need_tools, source

from puddlepath import ToolchainError
from puddlepath.hosts.native import child, watching

WRONG = source("py").replace("[x, y]", "[y, x]")


class FaultyHost(SlowHost):
    """Calls `fault` at one of its builds and runs, which it counts together."""

    def __init__(self, stage, fault):
        self.stage, self.fault, self.stages = stage, fault, 0

    def _next(self):
        self.stages += 1
        if self.stages == self.stage:
            self.fault()

    def build(self, language, staged):
        self._next()
        return super().build(language, staged)

    def run(self, artifact, task, on_event):
        self._next()
        return super().run(artifact, task, on_event)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "a.py").write_text(source("py"))
    return tmp_path / "a.py"


def fill_the_disk(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=64 << 10))


@pytest.mark.parametrize("stage", [1, 2, 3, 4, 8], ids=["build", "load", "small", "large", "big"])
@pytest.mark.parametrize("fault", ["disk", "system", "bug"])
def test_a_fault_at_any_stage_gives_no_verdict(file, monkeypatch, stage, fault):
    def happen():
        if fault == "system":
            raise OSError(errno.EMFILE, "Too many open files")
        if fault == "bug":
            raise KeyError("oops")
        fill_the_disk(monkeypatch)

    cause = {"disk": r"is full \(64 KiB", "system": "Too many open files", "bug": "KeyError"}[fault]
    with pytest.raises(ToolchainError, match=f"no verdict: .*{cause}"):
        check_on(FaultyHost(stage, happen), file)


@pytest.mark.parametrize("language", ["py", "js", "java", "cpp"])
def test_a_full_disk_is_status_3_in_every_language(cli, monkeypatch, language):
    need_tools(language)
    Path(f"a.{language}").write_text(source(language))
    fill_the_disk(monkeypatch)
    run = cli("check", f"a.{language}")
    assert (run.status, run.out) == (3, "") and "is full" in run.err


@pytest.mark.parametrize(
    ("ours", "cause"),
    [
        ("while True: pass", "none of your code was running"),
        ("1 / 0", "ZeroDivisionError"),
        ("import os; os._exit(7)", "does not work here"),
    ],
)
def test_a_line_that_we_wrote_is_never_the_learners(file, monkeypatch, ours, cause):
    class Host(SlowHost):
        def build(self, language, staged):
            return super().build(
                language, replace(staged, environment={"PUDDLEPATH_PRELUDE": ours})
            )

    monkeypatch.setattr(watching, "START_CPU_SECONDS", 0)
    with pytest.raises(ToolchainError, match=cause):
        check_on(Host(), file)


def test_a_failing_recorder_costs_only_the_table(tmp_path):
    class Host(SlowHost):
        built = 0

        def build(self, language, staged):
            self.built += 1
            if self.built > 1:
                raise OSError(errno.EMFILE, "Too many open files")
            return super().build(language, staged)

    (tmp_path / "a.py").write_text(WRONG)
    report = check_on(Host(), tmp_path / "a.py")
    assert report.mistake == "swapped-xy" and not report.mistakes[0].confirmed
    assert report.where is None or report.where.table is None


@pytest.mark.parametrize("slowdown", [1, 125 / 3], ids=["native", "Rosetta"])
def test_cpu_time_is_measured_in_true_seconds(monkeypatch, slowdown):
    told = (time.process_time() / slowdown, 0, 0, 0)
    monkeypatch.setattr(psutil.Process, "cpu_times", lambda process: told)
    assert child._cpu_clock_error.__wrapped__() == pytest.approx(slowdown, rel=0.2)
