"""C++, built with the checks that expose what optimised code hides."""

import re
import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path

from puddlepath.checking.notes import Note, finding
from puddlepath.checking.outcome import Cause, Ending, Outcome
from puddlepath.checking.solution import Traits
from puddlepath.errors import ToolchainError
from puddlepath.messages import printable
from puddlepath.messages import running as words
from puddlepath.running import process
from puddlepath.running.braces import without_main
from puddlepath.running.build_errors import BuildError, Hints, from_compiler
from puddlepath.running.language import Language
from puddlepath.running.program import STAGED, Program, find_tool

HERE = Path(__file__).parent

_ALWAYS = ["-O1", "-g1", "-w", "-fwrapv", "-fno-omit-frame-pointer", "-D_GLIBCXX_ASSERTIONS"]
_SANITIZE = "-fsanitize=bounds,null,return,integer-divide-by-zero,vla-bound"
_CHECKS: tuple[list[str], ...] = (  # the best that this compiler has
    [_SANITIZE, "-fno-sanitize-recover=all", "-ftrivial-auto-var-init=pattern"],
    [_SANITIZE, "-fno-sanitize-recover=all"],
    [_SANITIZE, "-fsanitize-undefined-trap-on-error"],
    [],
)
_EDITOR_HEADERS = ("conio.h", "windows.h", "Windows.h", "stdafx.h", "pch.h")  # for its own main
_HEADERS = {
    "vector": "vector",
    "iostream": "cout|cin|cerr|endl",
    "cstdio": "printf|scanf",
    "cstring": "memset|memcpy",
    "algorithm": "sort|find|fill|max|min",
    "queue": "queue|priority_queue",
    "climits": "INT_MAX|LLONG_MAX",
    "cmath": "pow",
    **{name: name for name in ("map", "set", "deque", "stack", "string", "unordered_map")},
    "functional": "function",
}
_HINTS: Hints = {
    r"expected .*;": words.HINT_SEMICOLON,
    r"expected .\}": words.HINT_BRACKET,
    r"stray|extended character": words.HINT_PASTED,
    r"fatal error: '?(?P<name>[\w./+]+).*(No such file|not found)": words.HINT_PACKAGE,
}


def build(source: str, folder: Path) -> Program:
    """Compile the source, with the glue after it so that no header of ours comes before."""
    compiler = find_tool("g++", "clang++", how_to_install=words.INSTALL_CPP)
    source, notes = without_main(source, r"(?<![\w.:>])main\s*\(")
    staged, binary = folder / f"{STAGED}.cpp", folder / "solution.exe"
    glue = (HERE / "glue.cpp").read_text("utf-8")
    text = f'#line 1 "{staged.name}"\n{source}\n\n#line 1 "puddlepath-glue"\n{glue}'
    staged.write_text(text, "utf-8")
    (folder / "scratch" / staged.name).write_text(source, "utf-8")  # for the compiler to quote
    for header in _EDITOR_HEADERS:
        (folder / header).touch()
    files = [str(staged), str(HERE / "harness.cpp"), "-o", str(binary)]
    options = [
        *_ALWAYS,
        "-Dmain=learners_main",
        "-idirafter",
        str(folder),
        f"-DFORKS={process.POSIX:d}",
        *files,
    ]
    for checks in _CHECKS:
        built, output = process.run_tool([compiler, "-std=c++17", *checks, *options], folder)
        if not built and re.search(rf"({STAGED}\.cpp|puddlepath-glue):\d|did not end", output):
            if not process.run_tool([compiler, "-std=c++20", *checks, *options], folder)[0]:
                raise _build_error(output, source)
        elif not built:
            continue
        return Program(
            command=[str(binary)],
            notes=notes,
            forks=process.POSIX,
            detailed_settings={"PUDDLEPATH_TRACE": "1"},
            explain_death=partial(_explain_death, binary),
        )
    if re.search(r"(?i)undefined (reference|symbol)", output):
        raise _build_error(output, source)
    raise ToolchainError(words.BROKEN(tool=compiler, cause=printable(output[:300])))


def _build_error(output: str, source: str) -> BuildError:
    own = re.split(r"(?m)^.*puddlepath-glue", output)[0]
    if "puddlepath-glue" in output and "error" not in own:
        return BuildError(finding(words.NO_FUNCTION()))
    return from_compiler(own, _HINTS, instead=_what_to_add(own, source))


def _what_to_add(output: str, source: str) -> list[Note]:
    complaints = r"error: .*(?:declared|does not name|not a (?:member|template)|no \w+ named).*"
    errors, lines = " ".join(re.findall(complaints, output)), []
    for header, names in _HEADERS.items():
        if re.search(rf"['‘]({names})['’]", errors):
            if not re.search(rf"<({header}|bits/stdc\+\+\.h)>", source):
                lines.append(f"#include <{header}>")
            if not header.startswith("c") and not re.search(
                rf"namespace\s+std|std::({names})\b", source
            ):
                lines.append("using namespace std;")
    return [finding(words.HINT_ADD(line=line)) for line in sorted(set(lines))]


def _explain_death(binary: Path, outcome: Outcome, output: str) -> Outcome:
    """Find the cause and the learner's line in what the runtime checks printed."""
    if "bad_alloc" in output:
        return Outcome(Ending.MEMORY)
    calls = [hex(int(call, 16) - 1) for call in re.findall(r"solution\.exe\(\+(0x\w+)\)", output)]
    if calls and (addr2line := shutil.which("addr2line")):
        output += process.run_tool([addr2line, "-i", "-e", str(binary), *calls], binary.parent)[1]
    place = re.search(rf"{STAGED}\.cpp:(\d+)", output)
    text = outcome.text
    if found := re.search(r"runtime error: (.*)|what\(\): +(.*)", output):
        text = found[1] or found[2]
    elif found := re.search(r"Assertion '(.*)' failed", output):
        text = "vector index out of range" if "size()" in found[1] else found[0]
    return replace(outcome, text=text, line=int(place[1]) if place else 0)


CPP = Language(
    id="cpp",
    suffixes=(".cpp", ".cc"),
    build=build,
    causes={
        r"value-returning function|^\(nothing\)$": Cause.NO_RETURN,
        r"^-?nan$": Cause.NOT_A_NUMBER,
        r"out of (bounds|range)|_M_range_check": Cause.BAD_INDEX,
        r"division by zero|SIGFPE": Cause.DIVISION_BY_ZERO,
    },
    traits=Traits(unset_memory=True),
)
