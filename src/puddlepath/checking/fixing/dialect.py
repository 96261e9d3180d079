"""How a language writes the few things that a repair adds. The defaults are those of C."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Dialect:
    """Formats, each with a {} for its parts. One that is None has no use in the language."""

    has_braces: bool = True  # and its statements end in a semicolon
    both: str = "&&"
    either: str = "||"
    equal: str = "=="
    unequal: str = "!="
    negation: str = "!({})"
    when: str = "if ({test}) {then}"
    choice: str = "{test} ? {yes} : {no}"
    at_least_zero: str | None = None
    or_zero: str | None = None  # for a cell that may hold no number at all
    is_stored: tuple[str, str] | None = None  # after what a dictionary gave: it had it, or had not
    row_copy: str | None = None
    fill: str | None = None  # a statement that puts {value} in every cell of {table}
    wide_integer: str | None = None
    takes_oldest: str | None = None  # the method that takes from the front of a queue
    remembers: tuple[str, ...] = ()  # the lines before a function that give it a memo
