"""A pytest plugin that only scripts/test-windows loads."""

import re

import psutil
import pytest


def cpu_times(process):
    """Asked for another process's CPU time, Wine 8 gives the asker's. Those of threads are right."""
    threads = process.threads()
    return sum(t.user_time for t in threads), sum(t.system_time for t in threads), 0, 0


psutil.Process.cpu_times = cpu_times

# docs/systems.md has what g++ 5 cannot show.
UNSEEN_BY_GCC_5 = ("no_return_in_recursion.cpp", "uninitialised_flags.cpp", "uninitialised_table.cpp")  # fmt: skip


@pytest.fixture(autouse=True)
def only_what_gcc_5_builds(request):
    if "file" in request.fixturenames:
        file = request.getfixturevalue("file")
        if file.suffix == ".cpp" and re.search(r"auto&? \[", file.read_text("utf-8")):
            pytest.skip("g++ 5 has no structured bindings")
        if file.name in UNSEEN_BY_GCC_5:
            pytest.xfail("g++ 5 neither stops at a missing return nor fills unset memory")
