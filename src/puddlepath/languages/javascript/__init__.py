"""JavaScript: how it is built, and what its crashes mean."""

from functools import partial

from puddlepath.checking.outcome import Cause
from puddlepath.languages.javascript import building, recorder, staging
from puddlepath.languages.javascript.dialect import DIALECT
from puddlepath.languages.language import Editing, Language
from puddlepath.languages.probes import trees
from puddlepath.languages.program import script_copies
from puddlepath.languages.trees import read_tree
from puddlepath.syntax.traits import Traits

LANGUAGE = Language(
    id="javascript",
    suffixes=(".js", ".mjs", ".cjs"),
    label="JavaScript",
    other_names=("js", "node"),
    signs=r"""\bfunction \s* [\w$]* \s* \( | \b(const|let|var) \s+ NAME \s* =
        | \bconsole\.log \s* \( | \bmodule\.exports\b | \bexport \s+ default\b
        | \bNAME \s* = [\w\s(),]{1,80} => | \bprocess\.std(in|out)\b | \breadFileSync\b""",
    reads_input=r"\bstdin\b | \b(?:readFileSync|createReadStream) \s* \(",
    stage=staging.stage,
    build=building.build,
    instrument=partial(trees.instrument, recorder.SYNTAX),
    editing=Editing(
        read_tree=partial(read_tree, "javascript"),
        dialect=DIALECT,
        build_copies=lambda staged, tools: script_copies(building.build(staged, tools), staged),
    ),
    causes={
        r"^undefined$": Cause.NO_RETURN,
        r"^NaN$": Cause.NOT_A_NUMBER,
        r"propert.* of undefined": Cause.BAD_INDEX,
        r"^ReferenceError": Cause.UNKNOWN_NAME,
        r"^(null|false)$": Cause.NOTHING,
        r"Division by zero": Cause.DIVISION_BY_ZERO,
        r"Maximum call stack": Cause.ENDLESS_RECURSION,
        r"process\.exit\(": Cause.EXIT,
    },
    bad_index=r"reading '(-\d+)'",
    # What Node has gained since version 20. Only a version that lacks one can fail in this way.
    of_other_versions=r"""( (Object|Map)\.groupBy | \.(union|intersection|difference|isSubsetOf)
        | \.(keys|values|entries)\(\.\.\.\)\.(map|filter|reduce|forEach|some|every|find|toArray)
        ) \ is\ not\ a\ function""",
    traits=Traits(only_floats=True, arrays_by_identity=True),
)
