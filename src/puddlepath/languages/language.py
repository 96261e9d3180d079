"""What a check needs to know of one programming language."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from puddlepath.checking.outcome import Cause
from puddlepath.languages.probes.plan import Instrumented
from puddlepath.languages.probes.trees import ParserFor
from puddlepath.languages.program import Program, Staged
from puddlepath.languages.toolbox import Toolbox
from puddlepath.problems import Problem
from puddlepath.syntax.dialect import Dialect
from puddlepath.syntax.traits import Traits
from puddlepath.syntax.tree import Node

# The system's words, and those of the guards of Node and Java.
_REFUSAL = r"""(?ix) permission\ denied | EACCES | file\ too\ large | SIGXFSZ
    | Access(Denied|Control)Exception | API\ has\ been\ restricted"""
_PROCESS_CAUSES = {
    r"^exit\(": Cause.EXIT,
    r"^-?\d{199}|^\(about 10\^": Cause.HUGE,
    r"SIGSEGV|SIGBUS|^(access violation|stack overflow) \(0x": Cause.SEGFAULT,
}


def _unchanged(source: str, parser_for: ParserFor) -> str:
    return source


@dataclass(frozen=True, kw_only=True)
class Editing:
    """What the search for a fix needs of a language."""

    read_tree: Callable[[str, ParserFor], Node | None]
    dialect: Dialect
    build_copies: Callable[[Staged, Toolbox], Program]  # all at once, leaving out any that fail


@dataclass(frozen=True, kw_only=True, eq=False)
class Language:
    """A language. Its patterns are verbose ones, and never see a comment or a string."""

    id: str  # also the name of its lexer in Pygments
    label: str
    other_names: tuple[str, ...] = ()  # that people give to --as, or to a block of a post
    extends: "Language | None" = None  # code with the signs of both is in this one
    suffixes: tuple[str, ...]
    signs: str  # a pattern for what only this language writes; NAME is any judge's function
    reads_input: str  # a pattern for reading standard input

    # These three may raise a BuildError, or a ToolchainError if the fault is not the solution's.
    as_it_runs: Callable[[str, ParserFor], str] = _unchanged  # blanks what is only for a compiler
    stage: Callable[[str, Problem], Staged]  # edits a copy of the source, and does nothing else
    build: Callable[[Staged, Toolbox], Program]  # compiles that copy, and says how to start it

    instrument: Callable[[str, ParserFor], Instrumented | None] | None = None  # for the recorder
    editing: Editing | None = None
    causes: Mapping[str, Cause] = field(default_factory=dict)  # by a pattern in a crash's words
    bad_index: str | None = None  # a pattern whose group is the index, in a crash's words
    of_other_versions: str | None = None  # a pattern for a crash that some versions would not have
    traits: Traits = field(default_factory=Traits)

    def __reduce__(self) -> tuple[Callable[[str], "Language"], tuple[str]]:
        """Go to another process by name, since there is one record for each language."""
        return _language_with_id, (self.id,)

    def cause_of(self, text: str) -> Cause | None:
        """Classify a crash, or a result that is no whole number."""
        for pattern, cause in {_REFUSAL: Cause.REFUSED, **self.causes, **_PROCESS_CAUSES}.items():
            if re.search(pattern, text):
                return cause
        return None


def _language_with_id(id: str) -> Language:
    from puddlepath.languages import BY_ID

    return BY_ID[id]
