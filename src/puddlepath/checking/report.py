"""What a check finds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Counterexample:
    """A legal input that a solution fails. `got` is None if nothing came back."""

    m: int
    n: int
    puddles: list[list[int]]
    expected: int
    got: str | None
    smallest: bool = False  # True only if every smaller legal input was run, and passed


@dataclass(frozen=True)
class Report:
    """The verdict on one file. `cases` counts the inputs that were run."""

    file: str
    language: str | None
    verdict: str
    mistake: str | None = None
    counterexample: Counterexample | None = None
    notes: tuple[str, ...] = ()
    cases: int = 0
