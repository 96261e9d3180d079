"""Find a JDK, and build our harness with it, once."""

import os
import re
import shutil
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from puddlepath.errors import ToolchainError
from puddlepath.languages.program import HEAP_MIB
from puddlepath.languages.toolbox import Toolbox, broken, find_tool, installed
from puddlepath.messages import running as words

HERE = Path(__file__).parent
# From the scratch folder, since a JVM cannot spell every path in every locale.
HARNESS_FOLDER = "../harness"
_HARNESS_FILES = ("Harness.java", "CompileCopies.java")

QUICK_COMPILER_ONLY = "-XX:TieredStopAtLevel=1"
JVM_OPTIONS = [
    "-XX:+IgnoreUnrecognizedVMOptions",  # so that one list serves every version
    # Start quickly.
    QUICK_COMPILER_ONLY,
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    # Reserve little: by default a JVM takes gigabytes of addresses, and fails under `ulimit -v`.
    f"-Xmx{HEAP_MIB}m",
    "-XX:CompressedClassSpaceSize=128m",
    "-XX:ReservedCodeCacheSize=48m",
    # Speak English and UTF-8, and leave the standard output to the solution.
    "-Duser.language=en",
    *(f"-D{stream}.encoding=UTF-8" for stream in ("file", "stdout", "stderr")),
    "-XX:+DisplayVMOutputToStderr",
    "-Xlog:disable",
    "-XX:-PrintWarnings",  # or they would pass for the program's prints, or hide javac's error
]
_HOME_IN_SCRATCH = ["-Duser.home=.", "-Djava.io.tmpdir=."]  # Java reads neither HOME nor TMPDIR
JVM_ENVIRONMENT = {"MALLOC_ARENA_MAX": "2"}  # or glibc reserves 64 MiB more for each thread

_JAVAC_OPTIONS = ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline"]
_EVERY_ERROR = ["-Xmaxerrs", "10000", "-XDshould-stop.ifError=FLOW"]
_JAVAC_CLASSES = f"{HARNESS_FOLDER}/javac.jsa"  # javac's own, ready parsed, which halves its time
_FOR_ANY_JVM = ["-source", "8", "-target", "8"]  # a version manager may switch JDKs unseen

_VERSION = r'(?:JAVA_VERSION="|java\.version = )(?:1\.)?(\d+)'  # Java 8 is "1.8"
_LAST_WITH_SECURITY_MANAGER = 23
GUARD_WARNING = r"(?m)^WARNING: .*Security Manager.*\n"

MACOS = sys.platform == "darwin"
MACOS_STUB = "/usr/bin/javac"  # is there with or without a JDK
MACOS_FINDER = "/usr/libexec/java_home"
HOMEBREW = ("/opt/homebrew/opt/openjdk/bin/javac", "/usr/local/opt/openjdk/bin/javac")


@dataclass(frozen=True)
class Jdk:
    """A JDK, at work in one workspace."""

    javac: str
    java: str
    version: int
    tools: Toolbox

    def command(self, *arguments: str) -> list[str]:
        """Return the command that runs a solution."""
        guard = []
        if self.tools.needs_guard and self.version <= _LAST_WITH_SECURITY_MANAGER:
            shutil.copyfile(HERE / "guard.policy", self.tools.folder / "guard.policy")
            guard = ["-Djava.security.manager", "-Djava.security.policy==../guard.policy"]
        return [self.java, *JVM_OPTIONS, *_HOME_IN_SCRATCH, *guard, *arguments]

    def compile(self, *arguments: str) -> tuple[bool, str]:
        """Return whether javac succeeded, and what it said."""
        jvm = [f"-J{option}" for option in self._options_for_javacs_jvm()]
        return self.tools.run([self.javac, *jvm, *_JAVAC_OPTIONS, *arguments], JVM_ENVIRONMENT)

    def compile_copies(self, *arguments: str) -> str:
        """Run CompileCopies.java with javac's arguments, and return what it said."""
        java = [self.java, *self._options_for_javacs_jvm(), "-cp", HARNESS_FOLDER]
        command = [*java, "puddlepath.CompileCopies", *_JAVAC_OPTIONS, *_EVERY_ERROR, *arguments]
        return self.tools.run(command, JVM_ENVIRONMENT)[1]

    def _options_for_javacs_jvm(self) -> list[str]:
        if (self.tools.folder / "scratch" / _JAVAC_CLASSES).exists():
            return [*JVM_OPTIONS, "-Xshare:auto", f"-XX:SharedArchiveFile={_JAVAC_CLASSES}"]
        return JVM_OPTIONS


def prepare(tools: Toolbox) -> Jdk:
    """Find the JDK, and put our compiled harness in the workspace."""
    javac = _find_javac(tools)
    home, version = _identify(javac, tools)
    java = home / "bin" / ("java.exe" if sys.platform == "win32" else "java")
    jdk = Jdk(javac, str(java), version, tools)
    harness = tools.folder / Path(HARNESS_FOLDER).name
    identity = f"{os.path.realpath(javac)} {os.stat(javac).st_mtime}"
    sources = [*(HERE / name for name in _HARNESS_FILES), Path(__file__)]
    tools.fetch_or_make(harness, [identity, *sources], lambda: _build_harness(jdk, harness))
    return jdk


def _find_javac(tools: Toolbox) -> str:
    """Look on the PATH, and then where Homebrew puts a JDK without adding it to the PATH."""
    javac = installed("javac")
    if MACOS and javac == MACOS_STUB:
        found, home = tools.run([MACOS_FINDER])
        javac = shutil.which(os.path.join(home.strip(), "bin", "javac")) if found else None
    if javac:
        return os.path.abspath(javac)
    if MACOS:
        return find_tool(*HOMEBREW, how_to_install=words.INSTALL_JAVA)
    raise ToolchainError(words.INSTALL_JAVA())


def _identify(javac: str, tools: Toolbox) -> tuple[Path, int]:
    """Return the folder of the JDK's runtime, and its version.

    `javac` may be a version manager's shim, which needs the user's home and variables. A solution
    gets neither, so if no `release` file shows the JDK, its JVM is asked where it really is.
    """
    home = Path(javac).resolve().parents[1]
    with suppress(OSError):
        if version := re.search(_VERSION, (home / "release").read_text("utf-8")):
            return home, int(version[1])
    options = [f"-J{option}" for option in (*JVM_OPTIONS, "-XshowSettings:properties")]
    _, said = tools.run([javac, *options, "-version"], JVM_ENVIRONMENT)
    place, version = re.search(r"java\.home = (.*)", said), re.search(_VERSION, said)
    if not place or not version:
        raise broken(javac, said)
    return Path(place[1].strip()), int(version[1])


def _build_harness(jdk: Jdk, harness: Path) -> None:
    files = ["-cp", HARNESS_FOLDER, "-d", HARNESS_FOLDER]
    for name in _HARNESS_FILES:
        shutil.copyfile(HERE / name, harness / name)
        files.append(f"{HARNESS_FOLDER}/{name}")
    keep_classes = f"-J-XX:ArchiveClassesAtExit={_JAVAC_CLASSES}"
    for extras in [keep_classes, *_FOR_ANY_JVM], _FOR_ANY_JVM, []:  # some JDKs refuse either
        built, output = jdk.compile(*extras, *files)
        if built:
            return
    raise broken("javac", output)
