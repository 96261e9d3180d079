"""One record for each mistake that a check can name."""

from puddlepath.checking.mistakes.aliased_rows import ALIASED_ROWS
from puddlepath.checking.mistakes.blocked_end_ignored import BLOCKED_END_IGNORED
from puddlepath.checking.mistakes.border_past_puddle import BORDER_PAST_PUDDLE
from puddlepath.checking.mistakes.constant import CONSTANT
from puddlepath.checking.mistakes.float_precision import FLOAT_PRECISION
from puddlepath.checking.mistakes.four_directions import FOUR_DIRECTIONS
from puddlepath.checking.mistakes.key_collision import KEY_COLLISION
from puddlepath.checking.mistakes.marker_leak import MARKER_LEAK
from puddlepath.checking.mistakes.negative_index import NEGATIVE_INDEX
from puddlepath.checking.mistakes.negative_remainder import NEGATIVE_REMAINDER
from puddlepath.checking.mistakes.no_memo import NO_MEMO
from puddlepath.checking.mistakes.no_modulus import NO_MODULUS
from puddlepath.checking.mistakes.no_return import NO_RETURN
from puddlepath.checking.mistakes.out_of_bounds import OUT_OF_BOUNDS
from puddlepath.checking.mistakes.overflow import OVERFLOW
from puddlepath.checking.mistakes.puddle_off_by_one import PUDDLE_OFF_BY_ONE
from puddlepath.checking.mistakes.puddles_ignored import PUDDLES_IGNORED
from puddlepath.checking.mistakes.route_length import ROUTE_LENGTH
from puddlepath.checking.mistakes.stale_state import STALE_STATE
from puddlepath.checking.mistakes.start_overwritten import START_OVERWRITTEN
from puddlepath.checking.mistakes.swapped_xy import SWAPPED_XY
from puddlepath.checking.mistakes.table_too_large import TABLE_TOO_LARGE
from puddlepath.checking.mistakes.uninitialised import UNINITIALISED
from puddlepath.checking.mistakes.unsorted_puddles import UNSORTED_PUDDLES
from puddlepath.checking.mistakes.wrong_modulus import WRONG_MODULUS
from puddlepath.checking.mistakes.zero_memo import ZERO_MEMO

# The first whose `detect` finds something is named, so the more exact come first.
MISTAKES = (
    STALE_STATE,
    UNINITIALISED,
    NO_RETURN,
    START_OVERWRITTEN,
    CONSTANT,
    WRONG_MODULUS,
    NO_MODULUS,
    NEGATIVE_REMAINDER,
    UNSORTED_PUDDLES,
    OVERFLOW,
    FLOAT_PRECISION,
    ROUTE_LENGTH,
    ALIASED_ROWS,
    NEGATIVE_INDEX,
    PUDDLES_IGNORED,
    BLOCKED_END_IGNORED,
    SWAPPED_XY,
    PUDDLE_OFF_BY_ONE,
    FOUR_DIRECTIONS,
    MARKER_LEAK,
    BORDER_PAST_PUDDLE,
    KEY_COLLISION,
    OUT_OF_BOUNDS,
    NO_MEMO,
    ZERO_MEMO,
    TABLE_TOO_LARGE,
)
BY_ID = {mistake.id: mistake for mistake in MISTAKES}
