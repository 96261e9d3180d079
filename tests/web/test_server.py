"""`puddlepath serve`, on loopback: its guards, its limits, and that it leaves nothing behind."""

import json
import os
import signal
import socket
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest
from browsing import serving
from samples import started_solutions

from puddlepath.web.server import MAX_REQUEST_BYTES, MOST_CHECKS


@pytest.fixture(scope="module")
def temporary(tmp_path_factory):
    return tmp_path_factory.mktemp("temporary")


@pytest.fixture(scope="module")
def address(temporary):
    with serving(env=os.environ | {"TMPDIR": str(temporary), "MY_TOKEN": "s3cret"}) as (_, address):
        yield address


def post(address, question, values, **changes):
    """Ask as the page does, but for the headers that are changed. None leaves one out."""
    parts = urlsplit(address)
    secret = parts.query.removeprefix("token=")
    headers = {"Authorization": f"Bearer {secret}", "Origin": f"http://{parts.netloc}"} | changes
    connection = HTTPConnection(parts.netloc, timeout=120)
    sent = {name: value.format(port=parts.port) for name, value in headers.items() if value}
    connection.request("POST", f"/api/{question}", json.dumps(values), sent)
    return connection


SLEEPER = {  # it leaves a mark in its scratch folder as soon as it is loaded
    "code": "import os, time\nopen(f'started-{os.getpid()}', 'w')\ntime.sleep(600)\ndef solution(m, n): pass",
    "language": None,
    "problem": None,
}


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def start_sleeper(address, temporary):
    """Start a check whose solution sleeps, and return its connection and its process."""
    earlier = set(started_solutions(temporary))
    connection = post(address, "check", SLEEPER)
    eventually(lambda: set(started_solutions(temporary)) - earlier)
    return connection, psutil.Process(*set(started_solutions(temporary)) - earlier)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_only_the_page_itself_runs_code(address, temporary):
    for changes in [
        {"Authorization": None},
        {"Authorization": "Bearer guess"},
        {"Authorization": "Bearer é"},
        {"Host": "other.example:{port}", "Origin": "http://other.example:{port}"},
        {"Host": "other.example:{port}", "Origin": None},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ]:
        assert post(address, "check", SLEEPER, **changes).getresponse().status == 403
    assert started_solutions(temporary) == []
    connection, _ = start_sleeper(address, temporary)
    connection.close()


def test_a_served_solution_sees_none_of_the_servers_variables(address):
    code = "import os\ndef solution(m, n, puddles): return os.environ.get('MY_TOKEN', 'unset')"
    answer = post(address, "check", SLEEPER | {"code": code}).getresponse().read()
    assert b"unset" in answer and b"s3cret" not in answer


def test_the_page_holds_no_secret_and_only_its_assets_are_served(address):
    parts = urlsplit(address)
    assert parts.hostname == "127.0.0.1"

    def get(path):
        connection = HTTPConnection(parts.netloc, timeout=120)
        connection.request("GET", path)
        return connection.getresponse()

    assert parts.query.removeprefix("token=") not in get("/").read().decode()
    assert get("/app/main.js").headers.get_content_type() == "text/javascript"
    assert [get(path).status for path in ("/server.py", "/app/../server.py")] == [404, 404]
    assert get("/api/check").status == 405


def test_a_huge_request_is_refused(address):
    assert post(address, "read", {"text": "x" * MAX_REQUEST_BYTES}).getresponse().status == 413


@pytest.mark.slow
def test_checks_are_limited_and_end_with_their_tab_or_with_ctrl_c(tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    (tmp_path / "signal.py").write_text("raise SystemExit('a learner has files with such names')")
    with serving(cwd=tmp_path, env=os.environ | {"TMPDIR": str(scratch)}) as (server, address):
        sleepers = [start_sleeper(address, scratch) for _ in range(MOST_CHECKS)]
        refused = post(address, "check", SLEEPER).getresponse()
        assert refused.status == 429
        assert "running already" in json.load(refused)["error"]["en"]
        assert len(started_solutions(scratch)) == MOST_CHECKS

        connection, solution = sleepers[0]
        checker = solution.parent()
        connection.close()
        eventually(lambda: has_ended(solution) and has_ended(checker))

        family = psutil.Process(server.pid).children(recursive=True)
        server.send_signal(signal.SIGINT)
        assert server.wait(60) == 130
        eventually(lambda: all(map(has_ended, family)))
    assert list(scratch.iterdir()) == []


def test_a_busy_or_impossible_port_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        busy = cli("serve", "--port", port, "--no-browser")
    assert (busy.status, busy.out) == (2, "")
    assert f"port {port} is in use" in busy.err
    assert "from 0 to 65535" in cli("serve", "--port", 70000).err
