"""A C++ function, built with the checks that expose what optimised code hides."""

import os
import re
import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path

from puddlepath.errors import ToolchainError
from puddlepath.languages.cpp import supplied, toolchain, unset
from puddlepath.languages.cpp.calling import glue_for
from puddlepath.languages.cpp.crashes import explain_crash
from puddlepath.languages.cpp.hints import GLUE, build_error
from puddlepath.languages.cpp.toolchain import HARNESS_FOLDER, HERE, Toolchain
from puddlepath.languages.program import STAGED, Program, Staged
from puddlepath.languages.toolbox import ENDLESS_BUILD, Toolbox, broken
from puddlepath.messages import running as words
from puddlepath.problems.problem import Call

_EDITOR_HEADERS = ("conio.h", "windows.h", "Windows.h", "stdafx.h", "pch.h")  # for its own main
LINK_ERROR_IN_SOLUTION = r"(?i)undefined (reference|symbol)|relocation truncated"


def build(staged: Staged, toolbox: Toolbox) -> Program:
    """Compile the source, and link it with our checks."""
    source, call, judge = staged.source, staged.problem.function, staged.problem.judge
    tools, folder = toolchain.prepare(toolbox), toolbox.folder
    if judge.traps_overflow:
        tools = tools.trapping_overflow()
    supply_headers(folder)
    _write_with_glue(
        source, folder, call, supplied.likely_headers(source) if judge.supplies_imports else ""
    )
    built, output = _compile(tools, tools.pattern)
    if not built:
        if output == ENDLESS_BUILD:
            raise build_error(output, source, call)
        if not re.search(rf"({STAGED}\.cpp|{GLUE}):\d", output):
            raise broken(tools.compiler.path, output)
        tools = tools.with_newest_standard()
        if judge.supplies_imports:
            _write_with_glue(source, folder, call, supplied.EVERY_HEADER)
        built, second_output = _compile(tools, tools.pattern)
        if judge.supplies_imports:  # the first errors may be for want of a header
            output = second_output
    if not built and supplied.needs_newer_compiler(source, output):
        raise ToolchainError(words.NEEDS_CPP_23())
    if not built:
        raise build_error(output, source, call, tools.knows_cpp17)
    return replace(
        _link(tools, source, call, unset.pattern_environment(source)),
        cleared=partial(_build_cleared, tools, source, call),
    )


def _write_with_glue(source: str, folder: Path, call: Call, judges_lines: str) -> None:
    """Write the source with the glue after it, so that only the judge's own lines come before."""
    (folder / "scratch" / f"{STAGED}.cpp").write_text(source, "utf-8")  # for the compiler to quote
    glue = glue_for(call, source)
    support, source = supplied.with_older_lambdas(source) if judges_lines else ("", source)
    text = f'#line 1 "{STAGED}.cpp"\n{source}\n\n#line 1 "{GLUE}"\n{glue}'
    (folder / f"{STAGED}.cpp").write_text(judges_lines + support + text, "utf-8")


def supply_headers(folder: Path) -> None:
    """Fill `include` with stand-ins for the headers that only some compilers have."""
    last_resort = folder / "include"
    (last_resort / "bits").mkdir(parents=True)
    shutil.copyfile(HERE / "everything.h", last_resort / "bits" / "stdc++.h")
    for header in _EDITOR_HEADERS:
        (last_resort / header).touch()


def _compile(tools: Toolchain, fill: list[str]) -> tuple[bool, str]:
    options = [*tools.options, *fill, "-Dmain=learners_main", "-idirafter", "../include"]
    return tools.compiler.run(*options, "-c", f"../{STAGED}.cpp", "-o", f"../{STAGED}.o")


def _link(
    tools: Toolchain, source: str, call: Call, environment: dict[str, str], into: str = "solution"
) -> Program:
    """Link what was last compiled: with the harness if it forks, and else as a library."""
    compiler = tools.compiler
    objects = [f"../{STAGED}.o", f"{HARNESS_FOLDER}/checks.o"]
    if toolchain.FORKS:
        binary = compiler.folder / f"{into}.exe"
        linked, output = compiler.run(
            *objects, f"{HARNESS_FOLDER}/harness.o", "-o", f"../{binary.name}"
        )
    else:
        binary = compiler.folder / Path(HARNESS_FOLDER).name / "harness.exe"
        binary.chmod(0o700)
        linked, output = compiler.run("-shared", *objects, "-o", f"../{into}.dll")
        environment = environment | {
            "PATH": compiler.path_to_its_libraries,
            "PUDDLEPATH_LIBRARY": os.path.join("..", f"{into}.dll"),
        }
    if not linked and re.search(LINK_ERROR_IN_SOLUTION, output):
        raise build_error(output, source, call)
    if not linked:
        raise broken(compiler.path, output)
    return Program(
        command=[str(binary)],
        forks=toolchain.FORKS,
        environment=environment,
        detailed_environment={"PUDDLEPATH_TRACE": "1"},
        explain_crash=partial(explain_crash, binary, compiler.toolbox),
    )


def _build_cleared(tools: Toolchain, source: str, call: Call) -> Program | None:
    """Build it with 0 in place of each pattern, unless that could change nothing."""
    can_fill_locals = bool(tools.pattern and tools.zero)
    on_stack = can_fill_locals and unset.may_leave_a_local_unset(source)
    if not on_stack and not unset.takes_raw_memory(source):
        return None
    if on_stack and not _compile(tools, tools.zero)[0]:
        return None
    return _link(tools, source, call, unset.cleared_environment(source), into="cleared")
