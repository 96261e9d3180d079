"""Name a mistake from behaviour alone. A wrong name is worse than none."""

import re
from contextlib import suppress
from math import gcd

from puddlepath.checking import models
from puddlepath.checking.cases import TINY_AREA, Case
from puddlepath.checking.models import Model
from puddlepath.checking.outcome import Outcome, Results
from puddlepath.counting.judge import MAX_SIDE
from puddlepath.grid import MOD
from puddlepath.messages import Text, say

Finding = tuple[str | None, list[Text]]  # a mistake's id, and notes on the evidence

ENOUGH = 200  # cases; fewer cannot tell the models apart
FEW_ROUTES = 1000  # below this, no arithmetic mistake muddies a result

_BAD_INDEX = r"IndexError|OutOfBounds|out of (bounds|range)|_M_range_check|propert.* of undefined"
_BAD_OPERAND = (
    r"TypeError: (unsupported operand.*'(str|NoneType)'|can only concatenate str|not all arg)"
)
_CRASH_HINTS = {
    r"Recursion|StackOverflow|call stack": "recursion",
    r"EOFError|NoSuchElement": "input",
    r"SystemExit|exit\(": "exit",
    r"SIGSEGV|SIGBUS": "segfault",
    r"value-returning function": "return",
}


def name(failed: Case, results: Results) -> Finding:
    """Name the mistake that `failed` shows, judging by every case that was run."""
    if len(results) < ENOUGH or results[failed].exhausted:
        return None, _clues(failed, results)
    small = {case: got for case, got in results.items() if case.exact < FEW_ROUTES}
    for rule in _arithmetic, _constant, _dry_model, _puddle_model, _marker, _border, _bounds:
        if finding := rule(failed, results if rule in (_arithmetic, _constant, _bounds) else small):
            return finding
    return None, _clues(failed, results)


def name_slowness(shape: str, ladder: Results) -> Finding:
    """Name the mistake behind a slow large grid, if the time doubles as the routes do.

    The dry grid is tried first, so a walled one is slow only for a solution that remembers.
    """
    *climbed, (top, last) = ladder.items()
    times = [outcome.seconds for _, outcome in climbed]
    if not last.exhausted or last.kind == "stuck" or len(times) < 5:
        return None, []
    if times[-1] < max(0.004, 4 * min(times[-6:])) or not all(o.returned for _, o in climbed):
        return None, []
    return "no-memo" if shape == "dry" else "zero-memo", [say("checking.doubles", m=top.m, n=top.n)]


def crash_hints(outcome: Outcome) -> list[Text]:
    """Return a hint for the common crashes."""
    keys = [key for pattern, key in _CRASH_HINTS.items() if re.search(pattern, outcome.text)]
    return [say(f"checking.hint-{key}") for key in keys[:1]]


def _passes(results: Results) -> bool:
    return all(got.verdict(case) == "pass" for case, got in results.items())


def _dry(results: Results) -> Results:
    return {case: got for case, got in results.items() if not case.puddles}


def _reproduces(model: Model, results: Results) -> bool:
    """Tell whether a model gives every result that it predicts, several wrong ones among them."""
    wrong = 0
    for case, got in results.items():
        if (predicted := model(case)) is None or not got.returned:
            continue
        if got.number is None or (got.number - predicted) % MOD:
            return False
        wrong += predicted != case.exact
    return wrong >= 3


def _constant(failed: Case, results: Results) -> Finding | None:
    first = results[failed]
    same = first.returned and not _is_nan(first) and not _is_garbage(first)
    same = same and all(got.text == first.text for got in results.values() if not got.exhausted)
    return ("constant", []) if same else None


def _dry_model(failed: Case, results: Results) -> Finding | None:
    dry = {case: got for case, got in _dry(results).items() if case.m * case.n <= 2 * TINY_AREA}
    if not results.get(failed, Outcome("")).returned or len({o.text for o in dry.values()}) < 3:
        return None  # several models, and much else, give one number throughout
    for mistake, model in models.dry_models():
        if _reproduces(model, dry):
            return mistake, [say("checking.seven-outside")] * (mistake == "wrong-modulus")
    return None


def _puddle_model(failed: Case, results: Results) -> Finding | None:
    if not failed.puddles or failed not in results:
        return None
    for item in models.puddle_models():
        if item[""](failed) == failed.exact or not _reproduces(item[""], results):
            continue
        alone = {mistake: model(failed) for mistake, model in item.items() if mistake}
        # Of two mistakes, the one that gives this very result; else one that may.
        for wanted in results[failed].number, None:
            for mistake, predicted in alone.items():
                if predicted == wanted:
                    return mistake, []
    return None


def _marker(failed: Case, results: Results) -> Finding | None:
    """Dry grids are right, yet one or two puddles give a result that no count could be."""
    if not _passes(_dry(results)) or failed.m * failed.n > 6:
        return None
    got = results[failed]
    if got.number is not None:
        walled = failed == Case(2, 2, ((1, 2), (2, 1))) and got.number == 2
        leaked = walled or not 0 <= got.number <= Case(failed.m, failed.n).exact
    elif got.returned:
        leaked = got.text not in ("None", "undefined", "null", "False", "false")
    else:
        leaked = bool(re.search(_BAD_OPERAND, got.text))
    return ("marker-leak", []) if leaked else None


def _border(failed: Case, results: Results) -> Finding | None:
    """Only a puddle on the first row or column (or only on the last) lets extra routes through."""
    wrong = {case: got for case, got in results.items() if got.verdict(case) != "pass"}
    extra = all(c.exact < (got.number or 0) <= Case(c.m, c.n).exact for c, got in wrong.items())
    first = all(any(x == 1 or y == 1 for x, y in c.puddles) for c in wrong)
    last = all(any(x == c.m or y == c.n for x, y in c.puddles) for c in wrong)
    one_line = min(failed.m, failed.n) == len(failed.puddles) == 1
    return ("border-past-puddle", []) if extra and one_line and (first or last) else None


def _bounds(failed: Case, results: Results) -> Finding | None:
    """Only the longest side fails, or an index is out of range while every answer is right."""
    got = results[failed]
    bad_index = not got.returned and bool(re.search(_BAD_INDEX, got.text))
    if max(failed.m, failed.n) == MAX_SIDE and failed.exact < FEW_ROUTES:
        shorter = {c: o for c, o in results.items() if max(c.m, c.n) == MAX_SIDE - 1}
        if shorter and _passes(shorter):
            return "out-of-bounds", []
    answered = {c: o for c, o in results.items() if o.returned and c.exact < FEW_ROUTES}
    if answered and not _dry(answered):  # it is the empty list of puddles that has no index 0
        return (None, [say("checking.clue-empty")]) if bad_index else None
    if bad_index and _passes(answered if failed.puddles else _dry(answered)):
        return "out-of-bounds", _clues(failed, results)
    return None


def _arithmetic(failed: Case, results: Results) -> Finding | None:
    got, exact = results[failed].number, failed.exact
    if got is None:
        with suppress(ValueError):
            if 0 < abs(float(results[failed].text) - failed.expected) <= exact * 1e-12:
                return "float-precision", []
        return None
    if modulus := _other_modulus(failed, results):
        return "wrong-modulus", [say("checking.modulus", modulus=modulus)]
    if exact >= MOD and got >= MOD and (got - exact) % MOD == 0:
        return "no-modulus", []
    for bits in (32, 64):
        unsigned = exact % 2**bits
        for wrapped in unsigned, unsigned - 2**bits * (unsigned >> (bits - 1)):
            if wrapped != exact and (got - wrapped) % MOD == 0:
                return "overflow", [say("checking.bits", bits=bits)]
    error = min((got - exact) % MOD, (exact - got) % MOD)
    # What rounding can lose: in a double, or in a 32-bit float before any remainder hides it.
    rounding = exact >> 44 if exact > 2**44 else exact >> 21 if 2**24 < exact < MOD else 0
    return ("float-precision", []) if 0 < error <= min(rounding, 10**5) else None


def _other_modulus(failed: Case, results: Results) -> int | None:
    """Find the modulus that gives every result, or every one before a late remainder overflows."""
    for edge in 2**400, 2**63, 2**53, 2**31:
        pairs = [
            (c.exact, o.number)
            for c, o in results.items()
            if c.exact < edge and o.number is not None
        ]
        modulus = gcd(*(exact - got for exact, got in pairs))
        wrapped = {exact for exact, _ in pairs if exact >= modulus}
        if modulus in (0, 1, MOD, 2**32, 2**64) or len(wrapped) < 3 or failed.exact >= edge:
            continue
        if all(got == exact % modulus for exact, got in pairs):
            return modulus
    return None


def _is_garbage(got: Outcome) -> bool:
    """Tell whether a small grid's result looks like memory that was never set."""
    return abs(got.number or 0) > 10**6


def _is_nan(got: Outcome) -> bool:
    return got.returned and got.text.lower().lstrip("-") == "nan"


def _clues(failed: Case, results: Results) -> list[Text]:
    """Say what the failure suggests, or which kinds of grid the solution gets right."""
    got = results[failed]
    if _is_nan(got):
        return [say("checking.clue-nan")]
    if failed.m * failed.n > TINY_AREA:
        return []
    if got.kind in ("slow", "memory"):
        return [say("checking.clue-endless")]
    if _is_garbage(got):
        return [say("checking.clue-garbage")]
    if len(results) < ENOUGH:
        return []
    kinds = {
        "dry": _dry(results),
        "square": {case: got for case, got in results.items() if case.m == case.n},
        "thick": {case: got for case, got in results.items() if min(case.m, case.n) > 1},
        "single": {case: got for case, got in results.items() if len(case.puddles) < 2},
    }
    right = [kind for kind in ("single", "thick", "square", "dry") if _passes(kinds[kind])]
    return [say(f"checking.clue-{kind}") for kind in right[:1] if len(right) < len(kinds)]
