"""A Jupyter notebook as one source, which means what the notebook does after Run All."""

import json
import re
import textwrap

from puddlepath.checking.notes import advice
from puddlepath.errors import InputError
from puddlepath.languages import BY_SUFFIX
from puddlepath.languages.language import Language
from puddlepath.languages.python.syntax import parsed
from puddlepath.messages import printable
from puddlepath.messages import sources as words
from puddlepath.submission.code import Code, NotebookCell, tidy
from puddlepath.submission.other_languages import cannot_run
from puddlepath.submission.outline import Outline, outline_of
from puddlepath.submission.recognition import language_named
from puddlepath.submission.refusals import NoSolutionError
from puddlepath.submission.settings import Settings

_CELL_MAGIC = re.compile(r"\s*%%(\w+)(?:.*(\.\w+))?.*")  # its name, and the suffix of any file
_WRITES_A_FILE = ("writefile", "file")
_MAGICS_OF_PYTHON = ("time", "timeit", "capture", "prun", *_WRITES_A_FILE)  # the rest is code
_IPYTHON_LINE = re.compile(
    r"(?m)^([ \t]*)(?:%time +(.*)|(?:\w+ *= *)?(?:%%?[a-z]|![^=\n]).*|[\w.]+\?\??)$"
)


def is_notebook(text: str) -> bool:
    """Tell a notebook's JSON from code."""
    return text.lstrip().startswith("{") and '"cell_type"' in text


def code_of(text: str, settings: Settings) -> Code:
    """Join a notebook's cells, but for any that cannot even be read."""
    sources, kernel = _read(text)
    if written := _written_to_a_file(sources, settings.language_asked):
        return written
    language = settings.language_asked or language_named(kernel)
    if language is None:
        raise cannot_run(kernel, "\n".join(sources.values()))
    cells = {number: Outline(_without_magics(cell), language) for number, cell in sources.items()}
    cells = {number: cell for number, cell in cells.items() if cell.text.strip()}
    if not cells:
        raise NoSolutionError(words.EMPTY())

    main, numbers = _cells_to_run(cells, settings)
    lines: list[str] = []
    places, notes = [], []
    for number in numbers:
        if number != main and language.id == "python" and parsed(cells[number].text) is None:
            notes.append(advice(words.BROKEN_CELL(cell=number)))
        else:
            places.append(NotebookCell(number, len(lines)))
            lines += cells[number].text.split("\n")
    return Code("\n".join(lines) + "\n", language, tuple(places), tuple(notes))


def _cells_to_run(cells: dict[int, Outline], settings: Settings) -> tuple[int, list[int]]:
    """Return the number of the cell that has the solution, and those of all that are run."""
    if settings.problem.call is None:
        # A program ends with its answer, and an earlier try at it would take its input away.
        tries = [number for number, cell in cells.items() if cell.reads_input and cell.prints]
        main = max(tries or [number for number in cells if cells[number].prints] or cells)
        return main, [number for number in cells if number <= main and number not in tries[:-1]]
    defining = [number for number, cell in cells.items() if cell.signatures()]
    attempts = [number for number in defining if settings.wants(cells[number])]
    main = max(attempts or defining or cells)
    if cells[main].language.id != "python":  # there a name cannot be defined twice in one source
        return main, [number for number in cells if number < main and number not in defining] + [
            main
        ]
    # A notebook may go on to another problem, whose solution would replace this one.
    rivals = [n for n in cells if n in defining or cells[n].matches(r"^class \s+ Solution\b")]
    end = min((number for number in rivals if number > main), default=max(cells) + 1)
    return main, [number for number in cells if number < end]


def _read(text: str) -> tuple[dict[int, str], str]:
    """Return the source of each code cell by the cell's number, and the name of their language."""
    try:
        notebook = json.loads(text)
        sources = {
            number: tidy("".join(cell["source"]))
            for number, cell in enumerate(notebook["cells"], start=1)
            if cell["cell_type"] == "code"
        }
        metadata = notebook.get("metadata", {})
        language = metadata.get("language_info", {}).get("name")
        language = language or metadata.get("kernelspec", {}).get("language") or "python"
    except json.JSONDecodeError as error:
        raise InputError(words.DAMAGED_NOTEBOOK(line=error.lineno)) from None
    except (LookupError, TypeError, AttributeError, ValueError, RecursionError):
        raise InputError(words.NOT_NOTEBOOK()) from None
    return sources, printable(str(language))


def _written_to_a_file(sources: dict[int, str], asked: Language | None) -> Code | None:
    """Return the last solution, if its cell saves it for another language: %%writefile a.cpp."""
    for number, source in reversed(sources.items()):
        magic = _CELL_MAGIC.match(source)
        suffix = magic[2] if magic and magic[1] in _WRITES_A_FILE else None
        language = BY_SUFFIX.get((suffix or "").lower())
        if magic and language and language.id != "python" and asked in (None, language):
            text = "\n" * magic[0].count("\n") + source[magic.end() :]
            code = Code(text, language, (NotebookCell(number, 0),))
            if code.signatures() or code.reads_input:
                return code
        elif asked is None and outline_of(source).signatures():
            return None
    return None


def _without_magics(source: str) -> str:
    """Take out of a cell what only IPython understands. Each line keeps its number."""
    magic = _CELL_MAGIC.match(source)
    if magic and magic[1] not in _MAGICS_OF_PYTHON:
        return ""
    if parsed(source) is None:
        return _IPYTHON_LINE.sub(_in_place_of_magic, textwrap.dedent(source))
    return source  # a line that begins with % continues a sum


def _in_place_of_magic(magic: re.Match[str]) -> str:
    indent, timed = magic.groups()
    return indent + (timed or ("pass" if indent else ""))
