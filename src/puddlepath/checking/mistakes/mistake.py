"""What a check needs to know of one mistake."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from puddlepath.checking.evidence import Evidence
from puddlepath.checking.mistakes.remedy import Remedy
from puddlepath.checking.notes import Note, Role, note, observation
from puddlepath.checking.outcome import Outcome
from puddlepath.messages import Message, Text
from puddlepath.messages import checking as words
from puddlepath.problems import Case, Problem

Examples = Sequence[Case] | Callable[[Problem], Sequence[Case]]

FEW_PUDDLES = 12  # with no more, even a vast grid's exact count is quick


def _any_problem(problem: Problem) -> bool:
    return True


def _any_case(case: Case) -> bool:
    return True


@dataclass(frozen=True, kw_only=True)
class Detection:
    """The mistake is there. Its words replace the usual ones, where those would not fit."""

    facts: Sequence[Text] = ()
    title: Text | None = None
    why: Text | None = None
    hint: Text | None = None
    needs_a_rewrite: bool = False  # no small edit could mend it, so none is tried


@dataclass(frozen=True, kw_only=True, eq=False)
class Mistake:
    """A way to get the problem wrong."""

    id: str  # public, and permanent once released
    detect: Callable[[Evidence], Detection | None]  # None unless sure: silence beats a wrong name
    exposed_by: Examples  # they join the core of the cases, and `puddlepath cases` prints them
    title: Message  # a few words for a report's heading
    why: Message  # why it fails; true of every file that `detect` accepts
    hint: Message  # how to go about mending it, short of the solution
    remedies: Sequence[Remedy] = ()  # edits that may mend it, which are tried on a copy
    is_certain: bool = False  # once detected, so edits that only work round it are no fix
    is_slowness: bool = False  # it shows as running out of time or memory, and in no other way
    shows_in_answers: bool = False  # its words speak of them, yet it may be named for a crash
    needs_counts: bool = True  # `detect` may work out the counterexample's exact count
    is_clear_on: Callable[[Case], bool] = _any_case  # the smallest grid may be too small to show it
    occurs_in: Callable[[Problem], bool] = _any_problem  # such as `Problem.has_puddles`

    def examples(self, problem: Problem) -> list[Case]:
        """Return legal cases that expose the mistake: those given, or else the nearest to them."""
        if not self.occurs_in(problem):
            return []
        given = self.exposed_by(problem) if callable(self.exposed_by) else self.exposed_by
        return list(filter(problem.is_legal, dict.fromkeys(map(problem.limits.nearest, given))))

    def find_in(self, evidence: Evidence) -> Detection | None:
        """Look for the mistake, if it could have caused this kind of failure."""
        failed, exhausted = evidence.failed, evidence.outcome.exhausted
        if not self.occurs_in(evidence.problem):
            return None
        if self.is_slowness:
            return self.detect(evidence) if exhausted else None
        if exhausted:
            return None
        if self.needs_counts and failed.is_vast and len(failed.puddles) > FEW_PUDDLES:
            return None  # its exact count, which most rules need, would take minutes
        return self.detect(evidence)

    def notes(self, found: Detection, outcome: Outcome) -> list[Note]:
        """Return what the report says of the mistake. `outcome` is the counterexample's."""
        is_from_others = self.shows_in_answers and not outcome.returned
        return [
            *([note(Role.WHY, words.FROM_OTHER_INPUTS())] if is_from_others else []),
            note(Role.WHY, found.why or self.why()),
            *map(observation, found.facts),
            note(Role.HINT, found.hint or self.hint()),
        ]


def detected_if(condition: bool) -> Detection | None:
    """Return a detection with the usual words, if the condition holds."""
    return Detection() if condition else None


def efficiency_note(evidence: Evidence) -> list[Text]:
    """Warn that a judge may file a wrong answer on a big number under speed."""
    is_big = evidence.failed not in evidence.small
    return [words.BIG_NUMBERS()] if is_big and evidence.problem.judge.has_efficiency_tests else []
