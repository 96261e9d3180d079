"""What differs on Windows and macOS, with the system played by a stand-in."""

import errno
import io
import locale
import plistlib
import re
import subprocess
import sys

import pytest
from rich.console import Console
from rich.text import Text

from puddlepath.cli import program
from puddlepath.cli.terminal import Terminal
from puddlepath.messages import default_language


@pytest.mark.parametrize(
    ("system", "file", "status"), [("win32", None, 0), ("win32", "a?.txt", 2), ("linux", None, 2)]
)
def test_windows_calls_a_closed_pipe_an_invalid_argument(cli, monkeypatch, system, file, status):
    def fail(self, line):
        monkeypatch.setattr(sys, "platform", system)
        raise OSError(errno.EINVAL, "Invalid argument", file)

    monkeypatch.setattr(Terminal, "result", fail)
    monkeypatch.setattr(program, "discard_output", lambda: None)
    run = cli("count", 4, 3)
    assert (run.status, bool(run.err)) == (status, status != 0)


def test_the_classic_console_is_left_to_rich(monkeypatch, capsys):
    screen = io.StringIO()
    classic = Console(file=screen, legacy_windows=True, force_terminal=True)
    monkeypatch.setattr(Terminal, "console", lambda self: classic)
    Terminal("en").show(Text("wrong", "red"))
    assert "wrong" in screen.getvalue() and capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("languages", "expected"), [(["ko-US", "en-US"], "ko"), (["en-KR", "ko-KR"], "en"), ([], "en")]
)
def test_macos_terminal_may_name_no_language(monkeypatch, tmp_path, languages, expected):
    settings = tmp_path / "Library" / "Preferences" / ".GlobalPreferences.plist"
    settings.parent.mkdir(parents=True)
    settings.write_bytes(plistlib.dumps({"AppleLanguages": languages}, fmt=plistlib.FMT_BINARY))
    for variable in "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(variable, raising=False)
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setattr(locale, "setlocale", lambda category: "UTF-8")
    monkeypatch.setattr(sys, "platform", "darwin")
    assert default_language() == expected


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize("command", program.COMMANDS)
def test_examples_survive_cmd_exe(cli, command, lang):
    """It drops a caret, and takes a single quote as part of the word."""
    examples = re.findall(r"puddlepath(?: \S+)+", cli(command, "--help", "--lang", lang).out)
    assert examples and [example for example in examples if re.search(r"\^| '", example)] == []


def test_a_name_keeps_its_spaces_and_loses_its_escape_codes(cli):
    assert "a\u2005b\\x1b.txt: " in cli("count", "a\u2005b\x1b.txt").err


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_closed_pipe_does_not_hide_a_failing_check(tmp_path, flags):
    (tmp_path / "a.py").write_text("def solution(m, n, puddles):\n    return 0\n")
    command = [sys.executable, "-m", "puddlepath", "check", str(tmp_path / "a.py"), *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.wait(120) == 1
