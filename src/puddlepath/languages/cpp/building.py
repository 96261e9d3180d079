"""Build a C++ solution with the checks that expose what optimised code hides.

A function is followed by our glue, and linked with the harness. Nothing is added to a program.
"""

import os
import re
import shutil
from dataclasses import dataclass, replace
from functools import cache, partial

from puddlepath.checking.notes import observation
from puddlepath.errors import ToolchainError
from puddlepath.languages.build_errors import BuildError
from puddlepath.languages.cpp import crashes, headers, supplied, toolchain, unset
from puddlepath.languages.cpp.calling import glue_for
from puddlepath.languages.cpp.hints import GLUE, build_error
from puddlepath.languages.cpp.toolchain import HARNESS_FOLDER, HERE, Toolchain
from puddlepath.languages.program import KERNELS_MEMORY_LIMIT, STAGED, Program, Staged
from puddlepath.languages.tokens import code_only, views_of
from puddlepath.languages.toolbox import (
    ENDLESS_BUILD,
    JUDGES_STACK,
    LONGEST_CAUSE,
    Toolbox,
    broken,
    installed,
)
from puddlepath.messages import page, programs, quote, running

_AS_ON_A_JUDGE = ["-O2", "-g1", "-w", "-fwrapv"]
_MOST_GLOBALS = 2 << 30  # bytes; more do not link
_EDITOR_HEADERS = ("conio.h", "windows.h", "Windows.h", "stdafx.h", "pch.h")  # for its own main
_OF_OLDER_STANDARDS = r"is ambiguous|\bgets\b|\bregister\b|exception specification"
_NO_MAIN = r"undefined (reference to|symbol:?) .?(_?main|WinMain)\b|\"_main\", referenced"
_NO_LIBRARY = r"fatal error: '?((?:atcoder|boost|ext)/[\w./]+)"
_OPTIONAL_LIBRARY = r"""__has_include\s*\(\s*[<"](atcoder/[\w.]+)"""
_USES_ATCODER = r"error: .*(atcoder|modint|dsu|fenwick|segtree|pow_mod|inv_mod)"
_ERROR_IN_A_HEADER = rf"(?m)^(?!.*{STAGED}\.cpp:|{GLUE}).*: error"
_GCC_EXTRAS = r"\b__(gcd|lg)\b"
_ONLY_IN_GCC = r"error: (variable-sized object.*|.*(?:member named|identifier) '_[_A-Z]\w+'.*)"
_NOT_IN_A_BROWSER = r"""(?x) error:\ ( variable-sized\ object.* | .*exceptions\ disabled
    | '(?:bits|ext|sys|tr1)/.*not\ found | .*(?:member\ named|identifier)\ '_[_A-Z]\w+'.*
    | .*(?:WASI|wasm\ lacks|memory\ too).*
    | .*undefined\ symbol:\ (?:std::|__|clock|system|pthread).* )"""
_CPP_17 = r"\bauto[\s&]*\[|\bif\s+constexpr\b|<(optional|variant|string_view)>|\bstd::(gcd|lcm)\b"
_LINK_ERROR_IN_SOLUTION = r"(?i)undefined (reference|symbol)|relocation truncated"


def build(staged: Staged, toolbox: Toolbox) -> Program:
    """Compile and link it. The builds without our checks are made only if they are asked for."""
    recipe = _first_that_builds(recipe_for(staged, toolbox))
    program = recipe.program("checked", unset.pattern_environment(staged.source))
    program = replace(program, cleared=partial(_build_cleared, recipe))
    if staged.problem.call:
        return program
    return replace(program, unchecked=cache(partial(recipe.variant, "plain", _AS_ON_A_JUDGE, {})))


def recipe_for(staged: Staged, toolbox: Toolbox) -> "Recipe":
    """Make the workspace ready, and choose the judge's options."""
    tools, judge = toolchain.prepare(toolbox), staged.problem.judge
    include = toolbox.folder / "include"  # stand-ins for the headers that only some compilers have
    (include / "bits").mkdir(parents=True)
    shutil.copyfile(HERE / "everything.h", include / "bits" / "stdc++.h")
    for header in _EDITOR_HEADERS:
        (include / header).touch()
    (toolbox.folder / "scratch" / staged.file).write_text(staged.source, "utf-8")

    options = [*tools.for_its_target, "-idirafter", "../include"]
    if re.search(_GCC_EXTRAS, staged.source):
        shutil.copyfile(HERE / "gcc_extras.h", include / "gcc_extras.h")
        options += ["-include", "../include/gcc_extras.h"]
    if staged.problem.call:
        options += ["-Dmain=learners_main", *(tools.traps if judge.traps_overflow else [])]
    else:
        options.append(tools.standard.replace("c++", "gnu++"))
        options += ["-DONLINE_JUDGE"] if judge.defines_online_judge else []
    return Recipe(staged, tools, options)


@dataclass(frozen=True)
class Recipe:
    """What every build of one solution shares."""

    staged: Staged
    tools: Toolchain
    options: list[str]  # they come last, so they overrule the others

    @property
    def is_library(self) -> bool:
        """Without `fork`, the harness gets fresh globals by loading the function again."""
        return self.staged.problem.call is not None and not toolchain.FORKS

    def add_glue(self, includes: str) -> None:
        """Write a function with the glue after it, so that only its judge's lines come before."""
        source, problem = self.staged.source, self.staged.problem
        glue, before = glue_for(problem.function, source), ""
        if problem.judge.supplies_imports:
            support, source = supplied.with_older_lambdas(source)
            before = includes + support
        text = f'{before}#line 1 "{self.staged.file}"\n{source}\n\n#line 1 "{GLUE}"\n{glue}'
        (self.tools.compiler.folder / self.staged.file).write_text(text, "utf-8")

    def make(self, name: str, options: list[str], keeps_headers: bool = True) -> tuple[bool, str]:
        """Compile, and then link apart: with -fsanitize, that would need a library MinGW lacks."""
        compiler, is_function = self.tools.compiler, self.staged.problem.call is not None
        file = f"../{self.staged.file}" if is_function else self.staged.file
        options = [*options, *self.options]
        ready = (
            headers.precompiled(self.tools, self._includes(), options, name)
            if keeps_headers
            else []
        )
        built, said = compiler.run(*ready, *options, "-c", file, "-o", f"../{name}.o")
        if not built:
            return False, said
        objects = [f"../{name}.o", f"{HARNESS_FOLDER}/checks.o"]
        if self.is_library:
            return compiler.run("-shared", *objects, "-o", f"../{name}.dll")
        if is_function:
            objects.append(f"{HARNESS_FOLDER}/harness.o")
        else:
            objects.insert(0, f"{HARNESS_FOLDER}/start.o")
            if compiler.toolbox.largest_stack is None:
                objects.append(f"-Wl,--stack,{JUDGES_STACK}")
        return compiler.run(*self.tools.for_linking, *objects, "-o", f"../{name}.exe")

    def _includes(self) -> str:
        source = self.staged.source
        if self.staged.problem.judge.supplies_imports:
            return headers.leading_includes(supplied.likely_headers(source))
        return headers.leading_includes(source)

    def program(self, name: str, environment: dict[str, str]) -> Program:
        """Return a program that has been made."""
        compiler = self.tools.compiler
        binary = compiler.folder / f"{name}.exe"
        environment = environment | {"PATH": compiler.path_to_its_libraries}
        if self.is_library:
            binary = compiler.folder / os.path.basename(HARNESS_FOLDER) / "harness.exe"
            binary.chmod(0o700)
            environment["PUDDLEPATH_LIBRARY"] = os.path.join("..", f"{name}.dll")
        return Program(
            command=[str(binary)],
            environment=environment,
            detailed_environment={"PUDDLEPATH_TRACE": "1"},
            forks=toolchain.FORKS,
            has_globals=True,
            most_memory=KERNELS_MEMORY_LIMIT + self._size_of_globals(name),
            crash_start=crashes.CRASH_START,
            explain_crash=partial(crashes.explain_crash, binary, compiler.toolbox),
        )

    def _size_of_globals(self, name: str) -> int:
        """The kernel counts all of a huge global array, and the judge only what is used."""
        size = installed("size")
        said = self.tools.compiler.toolbox.run([size, f"../{name}.o"])[1] if size else ""
        sections = re.search(r"(?m)^\s*\d+\s+(\d+)\s+(\d+)", said)  # code, data, and zeros
        return int(sections[1]) + int(sections[2]) if sections else _MOST_GLOBALS

    def variant(self, name: str, options: list[str], environment: dict[str, str]) -> Program | None:
        """Make a further program, if that can be done."""
        return self.program(name, environment) if self.make(name, options)[0] else None


def _first_that_builds(recipe: Recipe) -> Recipe:
    """Build with the usual standard, or else with an older or a newer one."""
    tools, source, problem = recipe.tools, recipe.staged.source, recipe.staged.problem
    checks = [*tools.options, *tools.pattern]
    if problem.call:
        recipe.add_glue(supplied.likely_headers(source))
    built, output = recipe.make("checked", checks)
    if built:
        return recipe
    if problem.call is None and (library := _missing_library(recipe, output)):
        raise ToolchainError(programs.NO_HEADER(name=quote(library)))
    if problem.call is None and re.search(_NO_MAIN, output):
        raise BuildError(observation(programs.NO_MAIN()))
    if toolchain.IN_A_BROWSER and (lacking := re.search(_NOT_IN_A_BROWSER, output)):
        raise ToolchainError(page.COMPILER_LACKS(cause=quote(lacking[1], LONGEST_CAUSE)))
    if output == ENDLESS_BUILD or re.search(_LINK_ERROR_IN_SOLUTION, output):
        raise build_error(output, source, problem.call)
    plain = [tools.standard, *_AS_ON_A_JUDGE]
    if (
        re.search(_ERROR_IN_A_HEADER, output)
        and recipe.make("checked", plain, keeps_headers=False)[0]
    ):
        return replace(recipe, tools=replace(tools, options=plain, pattern=[]))  # it was our checks
    if not re.search(rf"({STAGED}\.cpp|{GLUE}):\d", output):
        raise broken(tools.compiler.path, output)

    is_older = problem.call is None and re.search(_OF_OLDER_STANDARDS, output)
    dialect = "c++" if problem.call else "gnu++"
    others = ([f"-std={dialect}{year}"] for year in (["11"] if is_older else ["2b", "2a"]))
    recipe = replace(recipe, options=[*recipe.options, *tools.compiler.first_accepted(*others)])
    if problem.call:
        recipe.add_glue(supplied.EVERY_HEADER)
    built, second_output = recipe.make("checked", checks, keeps_headers=False)
    if built:
        return recipe
    if problem.judge.supplies_imports:  # the first errors may be for want of a header
        output = second_output
    if supplied.needs_newer_compiler(source, output):
        raise ToolchainError(running.NEEDS_CPP_23())
    if not tools.knows_cpp17 and re.search(_CPP_17, code_only(source, "cpp")):
        raise ToolchainError(running.OLD_COMPILER())
    if not problem.judge.reported_clang and (lacking := re.search(_ONLY_IN_GCC, output)):
        raise ToolchainError(running.ONLY_GCC(cause=quote(lacking[1])))
    raise build_error(output, source, problem.call)


def _missing_library(recipe: Recipe, output: str) -> str | None:
    """Name the header that a failed build lacked, even if it was only included where it exists."""
    if library := re.search(_NO_LIBRARY, output):
        return library[1]
    optional = re.search(_OPTIONAL_LIBRARY, views_of(recipe.staged.source, "cpp").uncommented)
    if optional and re.search(_USES_ATCODER, output):
        compiler = recipe.tools.compiler
        (compiler.folder / "library.cpp").write_text(f"#include <{optional[1]}>\n", "utf-8")
        return None if compiler.run("-M", "../library.cpp")[0] else optional[1]
    return None


def _build_cleared(recipe: Recipe) -> Program | None:
    """Build it with 0 in place of each pattern."""
    tools = recipe.tools
    environment = unset.cleared_environment(recipe.staged.source)
    if tools.pattern and tools.zero:
        return recipe.variant("cleared", [*tools.options, *tools.zero], environment)
    return recipe.program("checked", environment)
