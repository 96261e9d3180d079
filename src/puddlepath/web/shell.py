"""The page's HTML, with all that it needs in order to draw before Python has answered."""

from pathlib import Path
from string import Template

from puddlepath import __version__
from puddlepath.drawing.marks import LABELS, Mark
from puddlepath.drawing.pictures import shapes
from puddlepath.languages import BY_SUFFIX, LANGUAGES
from puddlepath.lesson import METHODS
from puddlepath.messages import Message
from puddlepath.messages import page as words
from puddlepath.problems import PROBLEMS
from puddlepath.submission import sources
from puddlepath.web import board
from puddlepath.web.data import for_a_script, in_both, messages_in, template

HERE = Path(__file__).parent
FOLDERS = ("app", "player", "vendor")  # beside this file, and beside the page

_EXAMPLES = {
    "sample_only.py": words.EXAMPLE_SAMPLE,
    "first_row.py": words.EXAMPLE_BORDER,
    "recursion.py": words.EXAMPLE_SLOW,
    "large_grids.js": words.EXAMPLE_LARGE,
}


def render(
    *,
    served: bool,
    lang: str | None = None,
    source: str | None = None,
    compiler: dict[str, object] | None = None,
) -> str:
    """Return index.html. Unless it is `served`, it runs the package in the browser.

    `source` is the address at which a visitor can get the package, and `compiler` describes
    the static site's compiler of C++.
    """
    page = Template((HERE / "index.html").read_text("utf-8"))
    setup = _setup(served, lang) | {"source": source, "compiler": compiler}
    return page.substitute(setup=for_a_script(setup), description=words.LEAD.en)


def _setup(served: bool, lang: str | None) -> dict[str, object]:
    """Return the `Setup` of app/types.js."""
    messages = messages_in(words)
    messages |= {mark.name: LABELS[mark] for mark in (Mark.HOME, Mark.SCHOOL, Mark.PUDDLE)}
    return {
        "version": __version__,
        "served": served,
        "lang": lang,
        "words": {name: template(message) for name, message in messages.items()},
        "icons": {mark: icon.path for mark, icon in shapes.ICONS.items()},
        "languages": {language.id: language.label for language in LANGUAGES},
        "suffixes": {suffix: language.id for suffix, language in BY_SUFFIX.items()},
        "problems": {problem.id: f"{problem.judge.name} {problem.title}" for problem in PROBLEMS},
        "methods": list(METHODS),
        "examples": [_example(name, title) for name, title in _EXAMPLES.items()],
        "maxSide": board.MAX_SIDE,
        "maxBytes": sources.MAX_BYTES,
    }


def _example(name: str, title: Message) -> dict[str, object]:
    return {
        "title": in_both(title()),
        "language": BY_SUFFIX[Path(name).suffix].id,
        "code": (HERE / "examples" / f"{name}.txt").read_text("utf-8"),
    }
