"""One file for each mistake that a check can name. Its record has the file's name in capitals."""

from importlib import import_module

from puddlepath.checking.mistakes.mistake import Mistake

# The first whose `detect` finds something is named, so the more exact come first.
FILES = (
    "stale_state",
    "uninitialised",
    "no_return",
    "start_overwritten",
    "constant",
    "wrong_modulus",
    "no_modulus",
    "negative_remainder",
    "unsorted_puddles",
    "subtracted_twice",
    "overflow",
    "float_precision",
    "route_length",
    "aliased_rows",
    "negative_index",
    "puddles_ignored",
    "blocked_end_ignored",
    "swapped_xy",
    "puddle_off_by_one",
    "four_directions",
    "marker_leak",
    "border_past_puddle",
    "key_collision",
    "out_of_bounds",
    "no_memo",
    "zero_memo",
    "table_too_large",
)
MISTAKES: list[Mistake] = [getattr(import_module(f"{__name__}.{f}"), f.upper()) for f in FILES]
BY_ID = {mistake.id: mistake for mistake in MISTAKES}
