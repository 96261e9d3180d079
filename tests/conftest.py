import io
import os
import signal
import sys
from collections import Counter
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from puddlepath.cli import main

ONE_IN = 12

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
    parser.addoption(
        "--all", action="store_true", help="run the slow tests and every case, as CI does"
    )
    whole_pass = "run all that takes minutes, such as every solution in the static page"
    parser.addoption("--every-solution", action="store_true", help=whole_pass)


def pytest_collection_modifyitems(config, items):
    """Unless all are asked for, leave out `slow` tests and most cases of `sampled` ones."""
    wants_all = config.getoption("all") or config.getoption("keyword")
    wants_all = wants_all or os.environ.get("CI") == "true"
    wants_whole_pass = config.getoption("every_solution")
    seen, kept, left_out = Counter(), [], []
    for item in items:
        is_past_sample = item.get_closest_marker("sampled") and seen[item.function] % ONE_IN != 0
        is_slow = is_past_sample or item.get_closest_marker("slow")
        takes_minutes = item.get_closest_marker("whole_pass")
        if (is_slow and not wants_all) or (takes_minutes and not wants_whole_pass):
            left_out.append(item)
        else:
            kept.append(item)
        seen[item.function] += 1
    config.hook.pytest_deselected(items=left_out)
    items[:] = kept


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


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The static site, below a path as on GitHub Pages."""
    from browsing import build_site

    build_site(folder := tmp_path_factory.mktemp("host") / "some" / "path")
    return folder


@pytest.fixture(scope="module")
def browser():
    from browsing import chromium

    with chromium() as browser:
        yield browser
