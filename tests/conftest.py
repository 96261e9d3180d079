import io
import os
import signal
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from puddlepath.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
os.environ["LC_ALL"] = "C.UTF-8"
for name in ("PUDDLEPATH_THREADS", "FORCE_COLOR", "NO_COLOR"):
    os.environ.pop(name, None)
os.environ["COLUMNS"] = "80"
# A shell makes a background job ignore Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    whole_pass = "put every solution through the static page, not a sample"
    parser.addoption("--every-solution", action="store_true", help=whole_pass)


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Run the command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*words, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        status = main([str(word) for word in words])
        return Run(status, *capsys.readouterr())

    return run
