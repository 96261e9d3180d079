"""JavaScript: how it is built, and what its crashes mean."""

from functools import partial

from puddlepath.checking.outcome import Cause
from puddlepath.checking.solution import Traits
from puddlepath.languages.javascript import building, recorder, staging
from puddlepath.languages.language import Language
from puddlepath.languages.probes import trees

LANGUAGE = Language(
    id="javascript",
    suffixes=(".js", ".mjs", ".cjs"),
    label="JavaScript",
    other_names=("js", "node"),
    signs=r"""\bfunction \s* [\w$]* \s* \( | \b(const|let|var) \s+ NAME \s* =
        | \bconsole\.log \s* \( | \bmodule\.exports\b | \bexport \s+ default\b
        | \bNAME \s* = [\w\s(),]{1,80} => | \bprocess\.std(in|out)\b | \breadFileSync\b""",
    reads_input=r"\bstdin\b | \b(?:readFileSync|createReadStream) \s* \(",
    prints=r"\b(?:console\.\w+ | process\.stdout\.write) \s* \(",
    stage=staging.stage,
    build=building.build,
    instrument=partial(trees.instrument, recorder.SYNTAX),
    causes={
        r"^undefined$": Cause.NO_RETURN,
        r"^NaN$": Cause.NOT_A_NUMBER,
        r"propert.* of undefined": Cause.BAD_INDEX,
        r"Division by zero": Cause.DIVISION_BY_ZERO,
        r"Maximum call stack": Cause.ENDLESS_RECURSION,
        r"process\.exit\(": Cause.EXIT,
    },
    traits=Traits(only_floats=True),
)
