"""Command lines that are nearly right. One that has one meaning is run, and others get a hint."""

import glob
import os
import re
import shlex
from collections.abc import Collection
from difflib import get_close_matches
from itertools import pairwise

from puddlepath.errors import InputError
from puddlepath.messages import LANGUAGES, Text, printable, quote
from puddlepath.messages import cli as words

SAMPLE = ["4", "3", "2,2"]
_NUMBERS = re.compile(r"[\d,\[\] ]+")
_NEEDS_NO_QUOTES = re.compile(rf"[\w./:,+={re.escape(os.sep)}-]+")  # a Korean name needs none
_SIDE_FLAGS = {"-m": 0, "--m": 0, "--width": 0, "--columns": 0, "--cols": 0}
_SIDE_FLAGS |= {"-n": 1, "--n": 1, "--height": 1, "--rows": 1}
_PUDDLE_FLAGS = ("-p", "--puddles", "--puddle")
_OTHER_NAMES = {"test": "check", "run": "check", "debug": "check", "solve": "count", "web": "serve"}
_SPOKEN = {"korean": "ko", "kr": "ko", "kor": "ko", "한국어": "ko", "english": "en", "eng": "en"}


def written(line: list[str]) -> str:
    """Write a command line so that a shell would read it back as it is."""
    quoted = [word if _NEEDS_NO_QUOTES.fullmatch(word) else shlex.quote(word) for word in line]
    return printable(" ".join(["puddlepath", *quoted]))


def suggest(problem: Text, line: list[str]) -> InputError:
    """Return the error that shows the command which was probably meant."""
    return InputError(words.DID_YOU_MEAN(problem=problem, command=written(line)))


def with_plain_lang(given: list[str]) -> list[str]:
    """Take `--lang korean` or `--lang=ko_KR` for `--lang ko`."""
    line = [
        part
        for word in given
        for part in (word.split("=", 1) if word.startswith("--lang=") else [word])
    ]
    for place, (flag, value) in enumerate(pairwise(line), start=1):
        short = re.split("[-_]", value.lower())[0]
        if flag == "--lang" and _SPOKEN.get(short, short) in LANGUAGES:
            line[place] = _SPOKEN.get(short, short)
    return line


def without_a_command(given: list[str], word: str, commands: Collection[str]) -> list[str]:
    """Return the command line for a solution's file alone. For any other word, suggest one."""
    if _is_source(word):
        return ["check", *given]
    problem = words.NOT_A_COMMAND(word=quote(word))
    if os.path.exists(word) or _NUMBERS.fullmatch(word):
        is_solution = os.path.isdir(word) or word.lower().endswith((".md", ".ipynb"))
        raise suggest(problem, ["check" if is_solution else "count", *given])
    nearest = get_close_matches(word.lower().lstrip("-"), [*commands, *_OTHER_NAMES], n=1)
    if nearest:
        name = _OTHER_NAMES.get(nearest[0], nearest[0])
        raise suggest(problem, [name if each == word else each for each in given])
    raise InputError(words.NO_COMMAND(word=quote(word), commands=", ".join(commands)))


def for_command(name: str, given: list[str], flags: dict[str, bool]) -> list[str]:
    """Return a command's arguments, mended, or raise a suggestion."""
    given = _with_lang_for_code(name, given, flags)
    values = {place + 1 for place, word in enumerate(given) if flags.get(word)}
    plain = [word for place, word in enumerate(given) if place not in values and word not in flags]
    if "--format" in flags:  # it takes a grid
        _refuse_flags_for_sides(name, given)
        _refuse_cells_after_via(name, given)
        for file in filter(_is_source, plain):
            problem = words.SOLUTION_FOR_GRID(name=printable(file), command=name)
            others = [word for word in given if word != file]
            if name == "explain":
                grid = SAMPLE if plain == [file] else []
                raise suggest(problem, [name, *grid, *others, "--solution", file])
            raise suggest(problem, ["check", file])
    elif name == "check":
        _refuse_what_is_no_file(given, plain)
    for word in plain:
        is_unknown = re.match(r"--?[a-z]", word) and word.partition("=")[0] not in flags
        is_run_together = flags.get(word[:2]) and not word.startswith("--")  # -oFILE
        nearest = get_close_matches(word, flags, n=1, cutoff=0.7) if is_unknown else []
        if nearest and not is_run_together:
            line = [nearest[0] if each == word else each for each in given]
            raise suggest(words.UNKNOWN(words=printable(word)), [name, *line])
    return given


def _with_lang_for_code(name: str, given: list[str], flags: dict[str, bool]) -> list[str]:
    """`--lang python` can only mean the language of the code."""
    for place, (flag, value) in enumerate(pairwise(given)):
        if flag in ("--lang", "--language") and value not in LANGUAGES and "--as" in flags:
            from puddlepath.submission.recognition import language_named

            if language_named(value) and (name == "check" or "--solution" in given):
                return [*given[:place], "--as", *given[place + 1 :]]
            if language_named(value):
                line = [name, *given[:place], "--code", *given[place + 1 :]]
                raise suggest(words.LANG_IS_FOR_PEOPLE(), line)
    return given


def _refuse_flags_for_sides(name: str, given: list[str]) -> None:
    """Judges differ on whether m is the columns, so this is shown and not run."""
    sides = {_SIDE_FLAGS[flag]: value for flag, value in pairwise(given) if flag in _SIDE_FLAGS}
    if len(sides) == 2:
        befores = zip(["", *given], given, strict=False)
        rest = [
            w
            for before, w in befores
            if _SIDE_FLAGS.keys().isdisjoint([before, w]) and w not in _PUDDLE_FLAGS
        ]
        raise suggest(words.SIDES_HAVE_NO_FLAGS(), [name, sides[0], sides[1], *rest])


def _refuse_cells_after_via(name: str, given: list[str]) -> None:
    line: list[str] = []
    for word in given:
        follows_via = line[-2:-1] == ["--via"] and re.fullmatch(r"\d+,\d+", word)
        line += ["--via", word] if follows_via else [word]
    for word, meant in zip(given, line, strict=False):
        if word != meant:
            raise suggest(words.CELL_AFTER_VIA(cell=word), [name, *line])


def _refuse_what_is_no_file(given: list[str], plain: list[str]) -> None:
    missing = [word for word in plain if not os.path.exists(word)]
    grid = [word for word in missing if _NUMBERS.fullmatch(word)]
    files = [word for word in plain if word not in grid]
    if grid and not files:
        raise suggest(words.GRID_FOR_SOLUTION(), ["count", *grid])
    if len(grid) > 1 and len(files) == 1:
        raise suggest(words.GRID_WITH_SOLUTION(), ["explain", *grid, "--solution", *files])
    for word in missing:  # Windows hides a file's suffix
        for file in filter(_is_source, sorted(glob.glob(glob.escape(word) + ".*"))):
            line = [file if each == word else each for each in given]
            raise suggest(words.NO_SUCH_FILE(name=printable(word)), ["check", *line])


def _is_source(word: str) -> bool:
    if not re.search(r"\.[a-zA-Z]{2,4}$", word) or word.lower().endswith((".txt", ".csv", ".json")):
        return False  # and the languages need not be loaded
    from puddlepath.submission.sources import language_of

    return language_of(word) is not None
