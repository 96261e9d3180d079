"""The remedies for slips that belong to no named mistake, the likeliest first."""

from dataclasses import replace

from puddlepath.checking.experiments.slips import flow, keystrokes, places, values
from puddlepath.checking.mistakes.remedy import Remedy, Symptom
from puddlepath.messages import slips as words
from puddlepath.syntax.dialect import Rewrite


def _slip(propose: Rewrite, said: words.SlipWords, cures: Symptom = Symptom.WRONG) -> Remedy:
    return Remedy(propose=propose, cures=cures, **said._asdict())


def _telltale(propose: Rewrite, said: words.SlipWords, cures: Symptom = Symptom.SMALL) -> Remedy:
    return replace(_slip(propose, said, cures), is_telltale=True)


MOVED_START = _slip(places.moved_start_cell, words.START, Symptom.NO_PUDDLES)
NEEDLESS_PRINT = _slip(values.one_print_less, words.PRINT)
# Slips so common that they are tried together with the named mistakes.
COMMON = [
    _telltale(keystrokes.stray_semicolon, words.SEMICOLON),
    _telltale(keystrokes.own_counter, words.VARIABLE),
    _telltale(keystrokes.sum_for_increment, words.INCREMENT),
    _telltale(keystrokes.return_after_the_search, words.EARLY_RETURN),
    _telltale(keystrokes.unused_result, words.UNUSED),
    _telltale(keystrokes.own_name, words.SAME_NAME),
    _telltale(keystrokes.past_line_breaks, words.LINE_BREAK),
    _telltale(values.start_at_1, words.START),
    _telltale(values.no_step_added, words.ARITHMETIC),
    _telltale(values.each_item, words.EACH_ITEM),
    _telltale(values.by_reference, words.COPY, Symptom.SMALL | Symptom.SLOW),
    _telltale(values.unset_memo, words.UNSET),
    _telltale(values.one_start_less, words.TWO_STARTS),
    _slip(places.other_result, words.RESULT, Symptom.NO_PUDDLES),
    _slip(places.missing_start, words.START, Symptom.NO_PUDDLES),
    MOVED_START,
    _telltale(places.return_after_the_loop, words.EARLY_RETURN, Symptom.NO_PUDDLES),
    _slip(places.sides_exchanged, words.SIDES, Symptom.NO_PUDDLES),
    _slip(places.loop_bounds, words.BOUNDS, Symptom.NO_PUDDLES),
    _slip(places.other_jump, words.JUMP, Symptom.SMALL),
    _slip(places.oldest_first, words.ORDER, Symptom.SMALL),
    _telltale(places.remainder_for_quotient, words.QUOTIENT, Symptom.WRONG),
    _telltale(flow.guard_only_the_queue, words.VISITED, Symptom.NO_PUDDLES),
    _telltale(flow.queue_once, words.QUEUED_TWICE, Symptom.NO_PUDDLES),
    _slip(places.out_of_its_branch, words.BRANCH, Symptom.NO_PUDDLES),
    _slip(flow.if_for_else_if, words.ELSE_IF, Symptom.SMALL),
    _telltale(flow.edges_before_the_index, words.TEST_ORDER, Symptom.SMALL),
    _telltale(flow.comparison_for_assignment, words.ASSIGNS, Symptom.SMALL),
    _slip(flow.missing_continue, words.GOES_ON, Symptom.SMALL),
    _slip(keystrokes.add_for_assign, words.ARITHMETIC, Symptom.SMALL),
    _slip(flow.stop_past_the_goal, words.EDGES, Symptom.NO_PUDDLES),
    _slip(keystrokes.other_edge, words.CONDITION, Symptom.SMALL),
    _slip(keystrokes.other_junction, words.CONDITION, Symptom.SMALL),
    _slip(keystrokes.other_length, words.LENGTH, Symptom.SMALL),
    _slip(values.other_base_case, words.BASE_CASE, Symptom.SMALL),
    replace(_slip(flow.whole_grid, words.WHOLE_GRID, Symptom.SMALL), is_last_resort=True),
    _telltale(places.never_filled, words.UNFILLED, Symptom.SMALL),
    _telltale(values.filled_with_0, words.FILLER, Symptom.SMALL),
    _telltale(values.number_for_text, words.TEXT, Symptom.PUDDLES),
    _slip(values.sorted_as_numbers, words.TEXT_ORDER),
    _slip(values.multiply_first, words.DIVIDES_FIRST),
    _slip(values.rounded_result, words.ROUNDING),
    NEEDLESS_PRINT,
]
RARER = [
    _slip(places.unfilled_as_0, words.UNFILLED, Symptom.SMALL),
    _slip(flow.stop_at_the_edges, words.EDGES, Symptom.SMALL),
    _slip(places.other_condition, words.CONDITION),
    _slip(places.other_arithmetic, words.ARITHMETIC),
    _slip(places.cleared_puddle, words.SKIPPED_CELL, Symptom.PUDDLES),
    _slip(places.loop_bounds, words.BOUNDS, Symptom.PUDDLES),
    _slip(places.sides_exchanged, words.SIDES, Symptom.PUDDLES),
    _slip(places.other_number, words.NUMBER, Symptom.SMALL),
    _slip(places.one_statement_less, words.STATEMENT),
    _slip(flow.one_test_less, words.CONDITION, Symptom.SMALL),
    _slip(flow.other_order, words.STATEMENT_ORDER, Symptom.SMALL),
    _slip(places.other_cell, words.CELL, Symptom.SMALL),
    _slip(places.other_variable, words.VARIABLE, Symptom.SMALL),
]
