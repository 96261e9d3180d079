"""Build many edited copies as one program, each in a namespace, so the headers are read once."""

import re
from collections.abc import Callable
from dataclasses import replace

from puddlepath.languages.build_errors import BuildError
from puddlepath.languages.cpp import supplied, unset
from puddlepath.languages.cpp.building import recipe_for
from puddlepath.languages.cpp.calling import glue_for
from puddlepath.languages.program import Program, Staged
from puddlepath.languages.tokens import closing_brace, code_only
from puddlepath.languages.toolbox import Toolbox

MOST_BUILDS = 4
_ERROR_IN_A_COPY = re.compile(r"copy(\d+)\.cpp:\d+:.*(?:error|required from here)")
_QUICK_TO_BUILD = ["-O0", "-g0"]
_INCLUDE = re.compile(r"(?m)^[ \t]*#[ \t]*include.*")
_AROUND_INCLUDES = re.compile(r"(?m)^[ \t]*#[ \t]*(?:include|if|el|endif).*")
_MACRO = re.compile(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)")
_MAIN = re.compile(r"\bmain\s*\((?P<parameters>[^)]*,)?[^{]*\{")
_CHOOSES_A_COPY = """
signed main() {{
    switch (std::atoi(std::getenv("PUDDLEPATH_COPY"))) {{
        {cases}
    }}
}}
"""


def build(staged: Staged, toolbox: Toolbox) -> Program:
    """Leave out the copies that do not compile."""
    recipe = recipe_for(staged, toolbox)
    tools, is_function = recipe.tools, staged.problem.call is not None
    file = toolbox.folder / ("" if is_function else "scratch") / staged.file

    def compile_together(numbers: list[int]) -> tuple[bool, str]:
        file.write_text(_one_source(staged, numbers), "utf-8")
        return recipe.make("copies", [*tools.options, *tools.pattern, *_QUICK_TO_BUILD])

    built = _those_that_build(len(staged.copies), compile_together)
    program = recipe.program("copies", unset.pattern_environment(staged.source))
    chosen = {n: program.environment | {"PUDDLEPATH_COPY": str(n)} for n in built}
    copies = {n: replace(program, environment=environment) for n, environment in chosen.items()}
    return replace(program, for_copy=copies.get)


def _those_that_build(number: int, build: Callable[[list[int]], tuple[bool, str]]) -> list[int]:
    """Build so many copies together, again and again without those that the compiler names."""
    copies = list(range(number))
    for _ in range(MOST_BUILDS):
        built, output = build(copies)
        if built:
            return copies
        broken = set(map(int, _ERROR_IN_A_COPY.findall(output)))
        copies = [copy for copy in copies if copy not in broken]
        if not broken or not copies:
            break
    raise BuildError(output=output)


def _one_source(staged: Staged, numbers: list[int]) -> str:
    source, call = staged.source, staged.problem.call
    lines = _AROUND_INCLUDES.findall(source)
    if staged.problem.judge.supplies_imports:
        lines.append(supplied.likely_headers(source))
    for number in numbers:
        copy = _INCLUDE.sub("", staged.copies[number])
        lines += [f"#undef {macro}" for macro in _MACRO.findall(source)]
        lines += [f"namespace copy{number} {{", f'#line 1 "copy{number}.cpp"']
        lines += [copy if call else _with_return(copy), "}"]
    lines.append('#line 1 "glue.cpp"')
    if call:
        return "\n".join([*lines, glue_for(call, source, numbers)])
    main = _MAIN.search(code_only(source, "cpp"))
    arguments = "0, nullptr" if main and main["parameters"] else ""
    cases = "".join(f"case {n}: return copy{n}::main({arguments});" for n in numbers)
    return "\n".join(["#include <cstdlib>", *lines, _CHOOSES_A_COPY.format(cases=cases)])


def _with_return(program: str) -> str:
    """In a namespace, main is an ordinary function, and must return something."""
    code = code_only(program, "cpp")
    main = _MAIN.search(code)
    end = closing_brace(code, main.end()) if main else None
    return f"{program[:end]} return 0; {program[end:]}" if end else program
