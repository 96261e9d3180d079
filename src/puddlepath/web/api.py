"""All that the page asks of the package, as JSON in and JSON out.

The local server and the browser's Worker both call `answer`, and nothing else. These names are
not public.
"""

import base64
import io
import json
from collections.abc import Callable

from puddlepath.drawing.reports.account import in_one
from puddlepath.errors import PuddlepathError
from puddlepath.files import read_stream
from puddlepath.hosts.host import Host
from puddlepath.messages import LANGUAGES
from puddlepath.running.check import check_submission, native_host
from puddlepath.running.watch import watch_submission
from puddlepath.submission import sources
from puddlepath.submission.code import tidy
from puddlepath.submission.settings import valid_settings
from puddlepath.submission.submission import from_paste
from puddlepath.web import board, diagnosis
from puddlepath.web.board import GridData
from puddlepath.web.data import PlayerData
from puddlepath.web.report import own_run_data, steps_to_the_fault
from puddlepath.web.wording import for_the_page

RUNS_CODE = ("check", "watch")  # the questions that need a host


def check(
    host: Host, code: str, language: str | None, problem: str | None, fix: bool = False
) -> dict[str, object]:
    """Run a solution, and describe its report."""
    submission = from_paste(code, valid_settings(None, problem, language, fix))
    return diagnosis.describe(check_submission(submission, host))


def watch(
    host: Host, code: str, language: str | None, problem: str | None, grid: GridData
) -> dict[str, PlayerData]:
    """Run a solution on a grid, and return its player in each language."""
    submission = from_paste(code, valid_settings(None, problem, language))
    run = watch_submission(submission, board.grid_of(grid), host)
    summary = [in_one(texts) for texts in (run.result(), [*run.about, *run.where.facts])]
    done = 0 if run.is_right else steps_to_the_fault(run.where)
    return {lang: own_run_data(run, lang, done, summary) for lang in LANGUAGES}


def recognise(code: str, language: str | None, problem: str | None) -> dict[str, object]:
    """Recognise the language of what is being typed."""
    submission = from_paste(code, valid_settings(None, problem, language))
    return {"language": submission.code.language.id}


def cases(code: str, language: str | None, problem: str | None) -> list[tuple[str, str]]:
    """Return tests for the judge that some code is written for."""
    submission = from_paste(code, valid_settings(None, problem, language))
    return diagnosis.tests_to_paste(submission.settings.problem)


def decode(data: str) -> str:
    """Return the text of a dropped file, which comes as Base64."""
    return tidy(read_stream(io.BytesIO(base64.b64decode(data)), sources.MAX_BYTES))


QUESTIONS: dict[str, Callable[..., object]] = {
    "check": check,
    "watch": watch,
    "recognise": recognise,
    "decode": decode,
    "cases": cases,
    "read": board.read,
    "board": board.describe,
    "lesson": board.lesson,
    "picture": board.picture,
}


def answer(question: str, arguments: str, host: Host | None = None) -> str:
    """Return {"value": ...}, or {"error": ..., "kind": ...} with the error in each language."""
    values = json.loads(arguments)
    if question in RUNS_CODE:
        values["host"] = host or native_host()
    try:
        return json.dumps({"value": QUESTIONS[question](**values)})
    except PuddlepathError as error:
        return refusal(error)


def refusal(error: PuddlepathError) -> str:
    """Return the answer that stands for an error."""
    return json.dumps({"error": for_the_page(error.args[0]), "kind": type(error).__name__})
