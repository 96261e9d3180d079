"""How a site builds and runs a solution. docs/judges.md says how surely each fact is known."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Judge:
    """A solution's surroundings on one site."""

    name: str
    memory_mib: int | None = None  # None: it is not public, or is no less than our own limit
    libraries: tuple[str, ...] = ()  # beyond the standard ones, by the name that code uses
    supplies_imports: bool = False  # the standard library is there without asking
    keeps_state: bool = False  # globals survive from one test to the next
    defines_online_judge: bool = False
    has_efficiency_tests: bool = False  # it lists its large tests apart, under that name

    offers_python_2: bool = False
    offers_pypy: bool = False
    long_is_64_bits: bool = True
    traps_overflow: bool = False  # C++ aborts on a signed overflow
    spares_forward_table: bool = False  # none of its tests overflows an int table filled from home
    rounds_javascript: bool = False  # it rounds a result, and takes null for 0

    # These are only reported, so they earn a note and never a verdict.
    reported_python: tuple[int, int] | None = None
    reported_java: int = 21
    reported_clang: bool = False
