"""Find out what a C++ compiler can do, and build our own half of the program with it, once."""

import json
import os
import re
import shutil
import sys
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from puddlepath.errors import ToolchainError
from puddlepath.languages.program import MEMORY_LIMIT
from puddlepath.languages.toolbox import Toolbox, broken, find_tool
from puddlepath.messages import running as words

HERE = Path(__file__).parent
FORKS = sys.platform != "win32"
IN_A_BROWSER = sys.platform == "emscripten"

# Tools run in the workspace's scratch folder and get only relative paths, even for their
# temporary files: MinGW cannot open a path with Hangul in it, such as a learner's home.
HARNESS_FOLDER = "../harness"
_TEMPORARY_FILES_HERE = dict.fromkeys(("TMPDIR", "TMP", "TEMP"), ".")

_OBJECTS = ("harness", "checks", "start")
_HEADER = "crash_handler.h"
_ALWAYS = ["-O1", "-g1", "-w", "-fwrapv", "-fno-omit-frame-pointer"]
_STANDARDS = ("-std=c++17", "-std=c++14", "-std=c++11")
_SANITIZE = [
    "-fsanitize=bounds,null,return,integer-divide-by-zero,vla-bound",
    "-fno-sanitize-recover=all",
]
_TRAP_OVERFLOW = ["-fno-wrapv", "-fsanitize=signed-integer-overflow", *_SANITIZE]
_FOR_WEBASSEMBLY = (
    "-fno-exceptions",  # its library has none
    "-Wno-everything",  # some of Clang's warnings are errors, where GCC only warns
    "-fpch-instantiate-templates",
)
_WEBASSEMBLY_MEMORY = f"-Wl,-z,stack-size={8 << 20},--stack-first,--max-memory={MEMORY_LIMIT}"
_PATTERN = ["-ftrivial-auto-var-init=pattern"]
_ZERO = ["-ftrivial-auto-var-init=zero"]
_ZERO_BEFORE_CLANG_16 = [
    *_ZERO,
    "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang",
]
# From each version of a standard library on, the switch that checks a vector's indexes.
_LIBSTDCXX_CHECKS = {8: "-D_GLIBCXX_ASSERTIONS", 0: "-D_GLIBCXX_DEBUG"}
_LIBCXX_CHECKS = {
    180000: "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
    15000: "-D_LIBCPP_ENABLE_ASSERTIONS=1",
    0: "-D_LIBCPP_DEBUG=0",
}


@dataclass(frozen=True)
class Compiler:
    """A compiler, at work in one workspace."""

    path: str
    toolbox: Toolbox

    @property
    def folder(self) -> Path:
        """The workspace."""
        return self.toolbox.folder

    @cached_property
    def path_to_its_libraries(self) -> str:
        """The PATH for what it builds, which on Windows needs the DLLs beside the compiler."""
        folders = [os.path.dirname(self.path)]
        if sys.platform == "win32":  # `path` may be a shim, so ask where the compiler really is
            driver = re.search(r"COLLECT_GCC=(.*)", self.run("-v")[1])
            folders.append(os.path.dirname(driver[1].strip()) if driver else "")
        return os.pathsep.join([*filter(None, folders), os.defpath])

    def run(self, *arguments: str) -> tuple[bool, str]:
        """Return whether it succeeded, and what it said."""
        return self.toolbox.run([self.path, *arguments], _TEMPORARY_FILES_HERE | _include_paths())

    def must_run(self, *arguments: str) -> str:
        """Run it on our own code, where a failure is the compiler's."""
        succeeded, said = self.run(*arguments)
        if not succeeded:
            raise broken(self.path, said)
        return said

    def first_accepted(self, *choices: list[str]) -> list[str]:
        """Return the first of these lists of options that it knows, or else an empty one."""
        (self.folder / "empty.cpp").touch()
        accepted = (c for c in choices if self.run(*c, "-fsyntax-only", "../empty.cpp")[0])
        return next(accepted, [])


@dataclass(frozen=True)
class Toolchain:
    """A compiler, and the best options that it has."""

    compiler: Compiler
    options: list[str]
    pattern: list[str]  # fills unset local variables with a pattern; empty if it cannot
    zero: list[str]  # the same, with 0
    knows_cpp17: bool
    precompiles: bool  # its compiled headers can be moved to another folder, as Clang's cannot
    identity: str  # it differs for another compiler, or another version
    for_its_target: tuple[str, ...] = ()  # options that every compile needs
    for_linking: tuple[str, ...] = ()

    @property
    def standard(self) -> str:
        """The option that names the usual standard."""
        return next(option for option in self.options if option.startswith("-std="))

    @property
    def traps(self) -> list[str]:
        """The options with which a signed overflow ends the program, if it has them."""
        return _TRAP_OVERFLOW if _SANITIZE[0] in self.options else []


def _include_paths() -> dict[str, str]:
    """Return the user's folders of headers in full, since the compiler runs in another folder."""
    return {
        name: os.pathsep.join(map(os.path.abspath, os.environ[name].split(os.pathsep)))
        for name in ("CPLUS_INCLUDE_PATH", "CPATH")
        if os.environ.get(name)
    }


def prepare(toolbox: Toolbox) -> Toolchain:
    """Find the compiler, and put our own compiled files in the workspace."""
    if IN_A_BROWSER:
        return _for_webassembly(toolbox)
    compiler = Compiler(find_tool("g++", "clang++", how_to_install=words.INSTALL_CPP), toolbox)
    works, version = compiler.run("--version")
    if not works and "xcode" in version.lower():  # macOS's stub, with no compiler behind it
        raise ToolchainError(words.INSTALL_CPP())
    harness = toolbox.folder / Path(HARNESS_FOLDER).name
    sources = [*(HERE / f"{name}.cpp" for name in _OBJECTS), HERE / _HEADER, Path(__file__)]
    identity = f"{compiler.path} {os.stat(compiler.path).st_mtime} {version} {FORKS}"
    toolbox.fetch_or_make(harness, [identity, *sources], lambda: _build_harness(compiler, harness))
    found = json.loads((harness / "options.json").read_text("utf-8"))
    return Toolchain(compiler, precompiles="clang" not in version, identity=identity, **found)


def _for_webassembly(toolbox: Toolbox) -> Toolchain:
    """The page has one known Clang, which is too slow to start for questions about itself."""
    compiler, harness = Compiler("clang++", toolbox), toolbox.folder / Path(HARNESS_FOLDER).name

    def build_harness() -> None:
        for name, source in ("harness", "wasm_harness.cpp"), ("checks", "checks.cpp"):
            shutil.copyfile(HERE / source, harness / source)
            files = [f"{HARNESS_FOLDER}/{source}", "-o", f"{HARNESS_FOLDER}/{name}.o"]
            compiler.must_run(*_FOR_WEBASSEMBLY, "-c", *files)

    toolbox.fetch_or_make(harness, ["harness"], build_harness)
    checks = [*_SANITIZE, _LIBCXX_CHECKS[max(_LIBCXX_CHECKS)]]
    options = [_STANDARDS[0], "-O0", "-g0", "-fwrapv", *checks]  # optimising would triple the wait
    return Toolchain(
        compiler,
        options,
        _PATTERN,
        _ZERO,
        knows_cpp17=True,
        precompiles=True,
        identity="",
        for_its_target=_FOR_WEBASSEMBLY,
        for_linking=(_WEBASSEMBLY_MEMORY, "-Wl,--strip-all"),
    )


def _build_harness(compiler: Compiler, harness: Path) -> None:
    standard = compiler.first_accepted(*([option] for option in _STANDARDS))
    shutil.copyfile(HERE / _HEADER, harness / _HEADER)
    for name in _OBJECTS:
        shutil.copyfile(HERE / f"{name}.cpp", harness / f"{name}.cpp")
        files = [f"{HARNESS_FOLDER}/{name}.cpp", "-o", f"{HARNESS_FOLDER}/{name}.o"]
        compiler.must_run(*standard, *_ALWAYS, f"-DFORKS={FORKS:d}", "-c", *files)
    if not FORKS:
        compiler.must_run(f"{HARNESS_FOLDER}/harness.o", "-o", f"{HARNESS_FOLDER}/harness.exe")
    checks = [*compiler.first_accepted(_SANITIZE), _library_checks(compiler)]
    found = {
        "options": [*standard, *_ALWAYS, *checks],
        "pattern": compiler.first_accepted(_PATTERN),
        "zero": compiler.first_accepted(_ZERO, _ZERO_BEFORE_CLANG_16),
        "knows_cpp17": _macro(compiler, "__cpp_structured_bindings", *standard) > 0,
    }
    (harness / "options.json").write_text(json.dumps(found), "utf-8")


def _library_checks(compiler: Compiler) -> str:
    """Return the switch that makes this standard library check a vector's indexes."""
    if version := _macro(compiler, "_LIBCPP_VERSION"):
        switches = _LIBCXX_CHECKS
    else:
        switches, version = _LIBSTDCXX_CHECKS, _macro(compiler, "_GLIBCXX_RELEASE")
    return next(switch for since, switch in switches.items() if version >= since)


def _macro(compiler: Compiler, name: str, *options: str) -> int:
    """Return the number that the compiler or its library gives a macro, or 0 if it has none."""
    (compiler.folder / "macro.cpp").write_text(f"#include <cstddef>\nvalue = {name}\n", "ascii")
    value = re.search(
        r"(?m)^value = (\d+)", compiler.must_run(*options, "-E", "-P", "../macro.cpp")
    )
    return int(value[1]) if value else 0
