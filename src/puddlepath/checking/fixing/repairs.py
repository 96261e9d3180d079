"""All the repairs that are proposed for one solution."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from puddlepath.checking.fixing import general
from puddlepath.checking.fixing.code import Code
from puddlepath.checking.fixing.edits import Edits, applied, clash, together
from puddlepath.checking.fixing.remedy import Remedy, Symptom
from puddlepath.checking.mistakes import MISTAKES
from puddlepath.checking.mistakes.mistake import Mistake


@dataclass(eq=False)
class Repair:
    """Edits that may mend one mistake."""

    edits: Edits
    remedy: Remedy  # the first that proposed them
    cures: Symptom
    is_rare: bool
    mistakes: list[Mistake] = field(default_factory=list)  # those whose records proposed them


Copy = tuple[Repair, ...]  # the solution, with these repairs made


def edits_of(copy: Sequence[Repair]) -> Edits:
    """Return a copy's edits, in one order whichever repair came first."""
    return together(sorted(repair.edits for repair in copy))


@lru_cache(maxsize=1)
def repairs_for(code: Code) -> list[Repair]:
    """Return each repair once, the likeliest first."""
    records = [mistake for mistake in MISTAKES if mistake.occurs_in(code.problem)]
    proposers: list[tuple[Mistake | None, Remedy]] = [(m, r) for m in records for r in m.remedies]
    proposers += [(None, remedy) for remedy in (*general.COMMON, *general.RARER)]
    source, by_text = code.root.source, dict[str, Repair]()
    for mistake, remedy in proposers:
        is_rare = remedy in general.RARER
        for edits in remedy.proposals(code):
            if clash(edits) or (text := applied(source, edits)) == source:
                continue
            repair = by_text.setdefault(text, Repair(edits, remedy, remedy.cures, is_rare))
            repair.cures |= remedy.cures
            repair.mistakes += [mistake] if mistake else []
    return list(by_text.values())
