"""A C++ program that reads standard input. Nothing is added to its source."""

import re
from dataclasses import dataclass, replace
from functools import cache, partial

from puddlepath.checking.notes import finding
from puddlepath.languages.build_errors import BuildError
from puddlepath.languages.cpp import toolchain, unset
from puddlepath.languages.cpp.crashes import explain_crash
from puddlepath.languages.cpp.function import LINK_ERROR_IN_SOLUTION, supply_headers
from puddlepath.languages.cpp.hints import build_error
from puddlepath.languages.cpp.toolchain import HARNESS_FOLDER, Compiler, Toolchain
from puddlepath.languages.program import STAGED, Program, Staged
from puddlepath.languages.toolbox import ENDLESS_BUILD, JUDGES_STACK, Toolbox, broken, not_installed
from puddlepath.messages import programs as words
from puddlepath.problems import Problem

_FILE = f"{STAGED}.cpp"
_AS_ON_A_JUDGE = ["-O2", "-g1", "-w", "-fwrapv"]
_OLDER, _NEWER = [["-std=gnu++11"]], [["-std=gnu++2b"], ["-std=gnu++2a"]]
_OF_OLDER_STANDARDS = r"is ambiguous|\bgets\b|\bregister\b|exception specification"
_NO_MAIN = r"undefined (reference to|symbol:?) .?(_?main|WinMain)\b|\"_main\", referenced"
_NO_LIBRARY = re.compile(r"fatal error: '?((?:atcoder|boost|ext)/[\w./]+)")
_CRASH_START = (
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
        objects = [f"{HARNESS_FOLDER}/start.o", f"../{name}.o", f"{HARNESS_FOLDER}/checks.o"]
        linker_decides = self.compiler.toolbox.largest_stack is None
        stack = [f"-Wl,--stack,{JUDGES_STACK}"] if linker_decides else []
        return self.compiler.run(*objects, *stack, "-o", f"../{name}.exe")

    def program(self, name: str, environment: dict[str, str]) -> Program:
        """Return a program that has been made."""
        binary = self.compiler.folder / f"{name}.exe"
        return Program(
            command=[str(binary)],
            environment=environment | {"PATH": self.compiler.path_to_its_libraries},
            detailed_environment={"PUDDLEPATH_TRACE": "1"},
            crash_start=_CRASH_START,
            explain_crash=partial(explain_crash, binary, self.compiler.toolbox),
        )

    def variant(self, name: str, options: list[str], environment: dict[str, str]) -> Program | None:
        """Make a further program, if that can be done."""
        return self.program(name, environment) if self.make(name, options)[0] else None


def build(staged: Staged, toolbox: Toolbox) -> Program:
    """Build it with our checks. The builds without them are made only if they are asked for."""
    tools, source, folder = toolchain.prepare(toolbox), staged.source, toolbox.folder
    (folder / "scratch" / _FILE).write_text(source, "utf-8")
    supply_headers(folder)
    recipe = _build_checked(tools, _judges_options(tools, staged.problem), source)
    return replace(
        recipe.program("checked", unset.pattern_environment(source)),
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
    return recipe.variant("cleared", options, unset.cleared_environment(source))
