"""The lesson for the player: every method's run on one grid, with its code and its quiz."""

from puddlepath.digits import brief
from puddlepath.drawing import traces
from puddlepath.drawing.marks import LABELS, Mark
from puddlepath.grid import Grid
from puddlepath.lesson import METHODS, CodeLanguage, Method, Step, StepKind, explain, quiz, work
from puddlepath.lesson.listing import listing
from puddlepath.lesson.steps import RULES, cells_read
from puddlepath.messages import LANGUAGES, Text, explaining
from puddlepath.messages import player as words
from puddlepath.web import saved
from puddlepath.web.code import ListingData, listing_data
from puddlepath.web.data import (
    KindData,
    Opening,
    PlayerData,
    RunData,
    in_both,
    player_data,
    template,
)

MAX_WORK_DIGITS = 12


def render(
    grid: Grid, method: str, step: int, lang: str, language: str = CodeLanguage.PYTHON
) -> str:
    """Return the lesson as one page, opening on `method` after `step` steps."""
    return saved.render(lesson_data(grid, method, step, lang, language))


def lesson_data(
    grid: Grid, method: str, step: int, lang: str, language: str = CodeLanguage.PYTHON
) -> PlayerData:
    """Return the JSON value that the player shows the lesson from."""
    runs = [_run(grid, METHODS[name], amount) for name, amount in work(grid).items()]
    opening = Opening(run=method, step=step, lang=lang, language=language)
    return player_data(grid, words.TITLE(), runs, opening, LANGUAGES)


def _run(grid: Grid, method: Method, whole_work: int) -> RunData:
    trace = explain(grid, method=method.id)
    kinds = list(dict.fromkeys(step.kind for step in trace.steps))
    numbers = {kind: number for number, kind in enumerate(kinds)}
    padding = method.padding(grid.width, grid.height) if method.padding else {}
    about = [words.LEAD(width=grid.width, height=grid.height), method.idea()]
    if trace.truncated:
        about.append(explaining.CUT(steps=f"{len(trace.steps):,}"))
    return RunData(
        id=method.id,
        name=in_both(method.name()),
        about=[in_both(line) for line in about],
        legend=[(mark, in_both(LABELS[mark]())) for mark in _marks(grid, method)],
        listings=[_listing(method, language, kinds) for language in CodeLanguage],
        kinds=[_kind(kind) for kind in kinds],
        steps=[[numbers[kind], x, y, value, *terms] for kind, x, y, value, terms in trace.steps],
        start=[(x, y, value) for (x, y), value in padding.items()],
        right=[],
        lookAt=None,
        questions=[(i, in_both(_prompt(method, trace.steps[i]))) for i in quiz.questions(trace)],
        work=(
            template(traces.work_message(method)),
            brief(whole_work, MAX_WORK_DIGITS, grouped=True),
        ),
        answer=in_both(traces.answer_line(trace)),
    )


def _marks(grid: Grid, method: Method) -> list[Mark]:
    used = {
        Mark.HOME: True,
        Mark.SCHOOL: True,
        Mark.PUDDLE: bool(grid.puddles),
        Mark.PADDING: method.padding is not None,
        Mark.CURRENT: True,
        Mark.SOURCE: True,
        Mark.ROUTE: method.recursive,
        Mark.QUEUED: method.has_queue,
        Mark.VISITS: method.revisits,
    }
    return [mark for mark, is_used in used.items() if is_used]


def _listing(method: Method, language: CodeLanguage, kinds: list[StepKind]) -> ListingData:
    code, lit = listing(method, language)
    return listing_data(code, language, [lit[kind] for kind in kinds])


def _kind(kind: StepKind) -> KindData:
    rule = RULES[kind]
    caption = template(rule.caption)
    return KindData(
        caption=caption, effect=rule.effect, work=rule.work, reads=rule.reads, wrong=False
    )


def _prompt(method: Method, step: Step) -> Text:
    """Ask for the value that a step writes."""
    if method.recursive:
        return words.ASK_RETURN(x=step.x, y=step.y)
    source = "".join(f"({x}, {y})" for x, y in cells_read(step)[:1])
    if step.kind == StepKind.AGAIN:
        return words.ASK_AGAIN(x=step.x, y=step.y, had=step.terms[0], source=source)
    if step.kind in (StepKind.FIRST_DOWN, StepKind.FIRST_RIGHT):  # not yet the cell's final value
        return words.ASK_FIRST(x=step.x, y=step.y, source=source)
    return words.ASK(x=step.x, y=step.y)
