"""All that the page asks of the package, as JSON in and JSON out.

The local server and the browser's Worker both call `answer`, and nothing else. These names are
not public.
"""

import base64
import io
import json
from collections.abc import Callable

from puddlepath.errors import PuddlepathError
from puddlepath.files import read_stream
from puddlepath.hosts.host import Host
from puddlepath.running.check import check_submission, native_host
from puddlepath.submission import documents, sources
from puddlepath.submission.settings import valid_settings
from puddlepath.submission.submission import PASTED, from_paste
from puddlepath.web import board, diagnosis
from puddlepath.web.code import listing_data
from puddlepath.web.wording import for_the_page

CHECK = "check"  # the one question that runs code


def check(host: Host, code: str, language: str | None, problem: str | None) -> dict[str, object]:
    """Run a solution, and describe its report."""
    submission = from_paste(code, valid_settings(None, problem, language))
    return diagnosis.describe(check_submission(submission, host))


def colour(code: str, language: str | None, problem: str | None) -> dict[str, object]:
    """Recognise the language of what is being typed, and colour its lines."""
    asked = valid_settings(None, problem, language)
    text = documents.tidy(code)
    found = sources.code_in(text, PASTED, asked.language_asked, asked.problem_asked).language.id
    return {"language": found, "lines": listing_data(code, found, [])["lines"]}


def decode(data: str) -> str:
    """Return the text of a dropped file, which comes as Base64."""
    return documents.tidy(read_stream(io.BytesIO(base64.b64decode(data)), sources.MAX_BYTES))


QUESTIONS: dict[str, Callable[..., object]] = {
    CHECK: check,
    "colour": colour,
    "decode": decode,
    "cases": diagnosis.tests_to_paste,
    "read": board.read,
    "board": board.describe,
    "lesson": board.lesson,
    "picture": board.picture,
}


def answer(question: str, arguments: str, host: Host | None = None) -> str:
    """Return {"value": ...}, or {"error": ..., "kind": ...} with the error in each language."""
    values = json.loads(arguments)
    if question == CHECK:
        values["host"] = host or native_host()
    try:
        return json.dumps({"value": QUESTIONS[question](**values)})
    except PuddlepathError as error:
        return refusal(error)


def refusal(error: PuddlepathError) -> str:
    """Return the answer that stands for an error."""
    return json.dumps({"error": for_the_page(error.args[0]), "kind": type(error).__name__})
