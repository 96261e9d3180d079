"""A C++ program that reads standard input. Nothing is added to its source."""

import re
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from puddlepath.checking.notes import finding
from puddlepath.messages import programs as words
from puddlepath.problems import Problem
from puddlepath.running.build_errors import BuildError
from puddlepath.running.languages.cpp import toolchain, unset
from puddlepath.running.languages.cpp.crashes import explain_death
from puddlepath.running.languages.cpp.function import LINK_ERROR_IN_SOLUTION, supply_headers
from puddlepath.running.languages.cpp.hints import build_error
from puddlepath.running.languages.cpp.toolchain import OURS, Compiler, Toolchain
from puddlepath.running.processes.stack import JUDGES_STACK, largest_stack
from puddlepath.running.processes.toolchain_errors import broken, not_installed
from puddlepath.running.processes.tools import ENDLESS_BUILD
from puddlepath.running.program import STAGED, Program

_FILE = f"{STAGED}.cpp"
_AS_ON_A_JUDGE = ["-O2", "-g1", "-w", "-fwrapv"]
_OLDER, _NEWER = [["-std=gnu++11"]], [["-std=gnu++2b"], ["-std=gnu++2a"]]
_OF_OLDER_STANDARDS = r"is ambiguous|\bgets\b|\bregister\b|exception specification"
_NO_MAIN = r"undefined (reference to|symbol:?) .?(_?main|WinMain)\b|\"_main\", referenced"
_NO_LIBRARY = re.compile(r"fatal error: '?((?:atcoder|boost|ext)/[\w./]+)")
_LAST_WORDS = (
    r"(?m)^(.*runtime error: |.*/debug/vector|terminate called|libc\+\+abi"
    r"|.*Assertion .* failed|\S+\.exe\(\+0x)"
)


@dataclass(frozen=True)
class _Recipe:
    """What every build of one program shares."""

    compiler: Compiler
    options: list[str]

    def make(self, name: str, options: list[str]) -> tuple[bool, str]:
        """Compile, and then link apart: with -fsanitize, that would need a library MinGW lacks."""
        # Of two standards, the compiler takes the later.
        built, said = self.compiler.run(*options, *self.options, "-c", _FILE, "-o", f"../{name}.o")
        if not built:
            return False, said
        objects = [f"{OURS}/start.o", f"../{name}.o", f"{OURS}/checks.o"]
        stack = [f"-Wl,--stack,{JUDGES_STACK}"] if largest_stack() is None else []
        return self.compiler.run(*objects, *stack, "-o", f"../{name}.exe")

    def program(self, name: str, settings: dict[str, str]) -> Program:
        """Return a program that has been made."""
        binary = self.compiler.folder / f"{name}.exe"
        return Program(
            command=[str(binary)],
            settings=settings | {"PATH": self.compiler.path_to_its_libraries},
            detailed_settings={"PUDDLEPATH_TRACE": "1"},
            last_words=_LAST_WORDS,
            explain_death=partial(explain_death, binary, self.compiler.folder),
        )

    def variant(self, name: str, options: list[str], settings: dict[str, str]) -> Program | None:
        """Make a further program, if that can be done."""
        return self.program(name, settings) if self.make(name, options)[0] else None


def build(source: str, folder: Path, problem: Problem) -> Program:
    """Build it with our checks. The builds without them are made only if they are asked for."""
    tools = toolchain.prepare(folder)
    (folder / "scratch" / _FILE).write_text(source, "utf-8")
    supply_headers(folder)
    recipe = _build_checked(tools, _judges_options(tools, problem), source)
    return replace(
        recipe.program("checked", unset.pattern_settings(source)),
        unchecked=cache(partial(recipe.variant, "unchecked", _AS_ON_A_JUDGE, {})),
        cleared=partial(_build_cleared, recipe, tools, source),
    )


def _judges_options(tools: Toolchain, problem: Problem) -> list[str]:
    (standard,) = [option for option in tools.options if option.startswith("-std=")]
    options = [standard.replace("c++", "gnu++"), "-idirafter", "../include"]
    if problem.judge.defines_online_judge:
        options.append("-DONLINE_JUDGE")
    return options


def _build_checked(tools: Toolchain, options: list[str], source: str) -> _Recipe:
    """Return the recipe that worked: with the usual standard, or else an older or a newer one."""
    checks = [*tools.options, *tools.pattern]
    recipe = _Recipe(tools.compiler, options)
    built, output = recipe.make("checked", checks)
    if built:
        return recipe
    if library := _NO_LIBRARY.search(output):
        raise not_installed(library[1])
    if re.search(_NO_MAIN, output):
        raise BuildError(finding(words.NO_MAIN()))
    if output == ENDLESS_BUILD or re.search(LINK_ERROR_IN_SOLUTION, output):
        raise build_error(output, source, call=None)
    if not re.search(rf"{STAGED}\.cpp:\d", output):
        raise broken(tools.compiler.path, output)
    others = _OLDER if re.search(_OF_OLDER_STANDARDS, output) else _NEWER
    recipe = _Recipe(tools.compiler, [*options, *tools.compiler.first_accepted(*others)])
    if not recipe.make("checked", checks)[0]:
        raise build_error(output, source, call=None, knows_cpp17=tools.knows_cpp17)
    return recipe


def _build_cleared(recipe: _Recipe, tools: Toolchain, source: str) -> Program | None:
    """Build it with 0 in place of each pattern, unless that could change nothing."""
    if not unset.may_leave_a_local_unset(source) and not unset.takes_raw_memory(source):
        return None
    options = [*tools.options, *(tools.zero or tools.pattern)]
    return recipe.variant("cleared", options, unset.cleared_settings(source))
