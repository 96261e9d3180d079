"""What a source defines and does, read once from its tokens."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from puddlepath.languages import BY_ID, LANGUAGES
from puddlepath.languages.language import Language
from puddlepath.languages.signatures import ANY_NAME, Signature, all_functions, loosely, signatures
from puddlepath.languages.tokens import views_of
from puddlepath.problems import PROBLEMS

_ANY_LOOSE_NAME = "|".join(loosely(problem.call) for problem in PROBLEMS if problem.call)
_MOST_LIKE_THE_REST = "javascript"  # Kotlin, Go and their kin have its comments and its strings


@dataclass(frozen=True)
class Outline:
    """A source, as one language reads it."""

    text: str
    language: Language

    @property
    def code(self) -> str:
        """The source without its comments and strings."""
        return views_of(self.text, self.language.id).code

    @property
    def uncommented(self) -> str:
        """The source with its strings."""
        return views_of(self.text, self.language.id).uncommented

    @cached_property
    def reads_input(self) -> bool:
        """Whether it reads standard input."""
        return self.matches(self.language.reads_input)

    @property
    def prints(self) -> bool:
        """Whether it has a call that may print."""
        return self.matches(r"print|cout|write|puts|console\.log")

    @cached_property
    def functions(self) -> list[Signature]:
        """Every function that it defines."""
        return all_functions(self.code)

    def signatures(self, name: str = ANY_NAME) -> list[Signature]:
        """Return each definition of a function. `name` is a pattern; by default, any judge's."""
        return signatures(self.code, name)

    def matches(self, pattern: str) -> bool:
        """Tell whether the code has a verbose pattern, in which NAME is any judge's function."""
        # Looking at the raw text first only spares starting a lexer that could find nothing.
        return _has(pattern, self.text) and _has(pattern, self.code)


def outline_of(text: str) -> Outline:
    """Read a text in the language that it looks most like."""
    return Outline(text, next(iter(likely_languages(text)), BY_ID[_MOST_LIKE_THE_REST]))


@lru_cache(maxsize=64)
def likely_languages(text: str) -> list[Language]:
    """Return the languages whose signs a text shows, other than in a comment or a string."""
    outlines = [Outline(text, language) for language in LANGUAGES]
    shown = [outline for outline in outlines if outline.matches(outline.language.signs)]
    # To Java, "# like Java's int[][]" is code. So a sign must be code to every rival as well.
    agreed = [one for one in shown if all(other.matches(one.language.signs) for other in shown)]
    found = [outline.language for outline in agreed or shown]
    return [language for language in found if not any(o.extends is language for o in found)]


def _has(pattern: str, text: str) -> bool:
    pattern = pattern.replace("NAME", f"(?:{_ANY_LOOSE_NAME})")
    return re.search(pattern, text, re.MULTILINE | re.VERBOSE) is not None
