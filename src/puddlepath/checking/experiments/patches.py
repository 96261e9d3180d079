"""All the patches that the remedies propose for one solution."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from puddlepath.checking.experiments import slips
from puddlepath.checking.mistakes import MISTAKES
from puddlepath.checking.mistakes.mistake import Mistake
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.syntax.code import ParsedCode
from puddlepath.syntax.edits import Edits, applied, clash, lines_of, together


@dataclass(eq=False)
class Patch:
    """Edits that may mend one mistake."""

    edits: Edits
    lines: list[int]
    remedy: Remedy  # the first that proposed them
    cures: Symptom
    is_rare: bool
    mistakes: list[Mistake] = field(default_factory=list)  # those whose remedies proposed them


Patches = tuple[Patch, ...]  # those of one copy


class Proposed(NamedTuple):
    """The patches, the likeliest first, and what went wrong in any remedy that is broken."""

    patches: list[Patch]
    errors: list[str]


def edits_of(patches: Sequence[Patch]) -> Edits:
    """Return a copy's edits, in one order whichever patch came first."""
    return together(sorted(patch.edits for patch in patches))


def without(patches: Patches, *left_out: Patch) -> Patches:
    """Return the other patches."""
    return tuple(patch for patch in patches if patch not in left_out)


@lru_cache(maxsize=1)
def proposed_for(code: ParsedCode) -> Proposed:
    """Ask every remedy. Where two propose the same text, it is one patch."""
    possible = [mistake for mistake in MISTAKES if mistake.occurs_in(code.problem)]
    remedies: list[tuple[Mistake | None, Remedy]] = [(m, r) for m in possible for r in m.remedies]
    remedies += [(None, remedy) for remedy in (*slips.COMMON, *slips.RARER)]
    source, by_text, errors = code.root.source, dict[str, Patch](), []
    for mistake, remedy in remedies:
        try:
            proposals = [edits for edits in remedy.propose(code) if not clash(edits)]
        except Exception as error:  # it must not cost the verdict, and the report says so
            errors.append(f"{remedy.propose.__name__}: {error!r}")
            continue
        for edits in proposals:
            if (text := applied(source, edits)) != source:
                new = Patch(
                    edits, lines_of(source, edits), remedy, remedy.cures, remedy in slips.RARER
                )
                patch = by_text.setdefault(text, new)
                patch.cures |= remedy.cures
                patch.mistakes += [mistake] if mistake else []
    return Proposed(list(by_text.values()), errors)
