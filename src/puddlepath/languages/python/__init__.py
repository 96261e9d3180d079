"""Python: how it is built, and what its crashes mean."""

from puddlepath.checking.outcome import Cause
from puddlepath.languages.language import Editing, Language
from puddlepath.languages.program import script_copies
from puddlepath.languages.python import building, recorder, staging, tree
from puddlepath.languages.python.dialect import DIALECT
from puddlepath.syntax.traits import Traits

LANGUAGE = Language(
    id="python",
    suffixes=(".py",),
    label="Python",
    other_names=("py", "python3"),
    signs=r"""^[ \t]*def \s+ \w+ \s* \( | ^[ \t]*from \s+ [\w.]+ \s+ import\b
        | \bNAME \s* = \s* lambda\b
        | \bsys\.stdin\b | \bmap \( \s* int \s* , | \bint \( \s* input \(""",
    reads_input=r"""\b(?:raw_)?input \s* \( | \bstdin\b | \bfileinput\b
        | \b(?:open|read|FileIO) \( \s* 0\b""",
    stage=staging.stage,
    build=building.build,
    instrument=recorder.instrument,
    editing=Editing(
        read_tree=tree.read_tree,
        dialect=DIALECT,
        build_copies=lambda staged, tools: script_copies(building.build(staged, tools), staged),
    ),
    causes={
        # SQLite has its own words for a refusal.
        r"^PermissionError|unable to open database|readonly database": Cause.REFUSED,
        r"^None$": Cause.NO_RETURN,
        r"^False$": Cause.NOTHING,
        r"^-?nan$": Cause.NOT_A_NUMBER,
        r"^IndexError": Cause.BAD_INDEX,
        r"^TypeError: unsupported operand.*'str'": Cause.BAD_OPERAND,
        r"^TypeError: (can only concatenate str|not all arguments)": Cause.BAD_OPERAND,
        r"^NameError": Cause.UNKNOWN_NAME,
        r"^ZeroDivisionError": Cause.DIVISION_BY_ZERO,
        r"^RecursionError": Cause.ENDLESS_RECURSION,
        r"^EOFError": Cause.READS_INPUT,
        r"^SystemExit": Cause.EXIT,
    },
    of_other_versions=r"""
        (attribute|import\ name)\ '(batched|sumprod|fma|heap\w+_max)'  # new in 3.12 to 3.14
        | 'gcd'\ from\ 'fractions' | 'fractions'\ has\ no\ attribute\ 'gcd'  # gone since 3.9
        | '(Iterable|Mapping|Sequence|Callable)'\ from\ 'collections'  # gone since 3.10""",
    traits=Traits(negative_indexes=True),
)
