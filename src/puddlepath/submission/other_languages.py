"""The languages that judges offer and that we do not build, and how to check one all the same."""

import sys
import textwrap
from contextlib import suppress

from puddlepath.errors import InputError
from puddlepath.languages import LANGUAGES
from puddlepath.messages import programs
from puddlepath.messages import sources as words
from puddlepath.problems import PROGRAMMERS
from puddlepath.problems.plain_input import as_a_program
from puddlepath.problems.suites.table import SAMPLE
from puddlepath.submission.judges import recognise_problem
from puddlepath.submission.outline import outline_of
from puddlepath.submission.refusals import NotForUsError

OTHER_LANGUAGES = {
    ".c": "C",
    ".cs": "C#",
    ".dart": "Dart",
    ".go": "Go",
    ".hs": "Haskell",
    ".jl": "Julia",
    ".kt": "Kotlin",
    ".lua": "Lua",
    ".php": "PHP",
    ".r": "R",
    ".rb": "Ruby",
    ".rs": "Rust",
    ".scala": "Scala",
    ".sql": "SQL",
    ".swift": "Swift",
}

_BINARY = "solution.exe" if sys.platform == "win32" else "./solution"
_COMMANDS = {  # any that builds it, and the one that starts it
    "C": (f"gcc -O2 FILE -o {_BINARY}", _BINARY),
    "C#": ("dotnet build FILE -o out -p:AssemblyName=solution", "dotnet out/solution.dll"),
    "Go": (f"go build -o {_BINARY} FILE", _BINARY),
    "Kotlin": ("kotlinc FILE -include-runtime -d solution.jar", "java -jar solution.jar"),
    "PHP": ("", "php FILE"),
    "Ruby": ("", "ruby FILE"),
    "Rust": (f"rustc -O FILE -o {_BINARY}", _BINARY),
    "Swift": (f"swiftc -O FILE -o {_BINARY}", _BINARY),
}
_ANY_COMMANDS = ("", "the command that starts FILE")


def cannot_run(language: str, text: str) -> NotForUsError:
    """Return the error for code in the language with this name, with the way round it."""
    problem = PROGRAMMERS
    with suppress(InputError):  # it solves several
        problem = recognise_problem(outline_of(text))
    sample = SAMPLE if problem.has_puddles() else SAMPLE._replace(puddles=())
    build, start = _COMMANDS.get(language, _ANY_COMMANDS)
    check = f'puddlepath check --problem {problem.id} --run "{start}"'
    how = programs.HOW_TO_RUN(
        why=words.CANNOT_RUN(language=language, known=", ".join(each.label for each in LANGUAGES)),
        input=programs.PLAIN_INPUTS[problem.id](),
        sample=textwrap.indent(as_a_program(problem).write(sample).strip(), "  "),
        commands=textwrap.indent(f"{build}\n{check}".strip(), "  "),
    )
    return NotForUsError(how)
