"""Tell the language of code that comes with no file name. This is pure text work."""

import re

from puddlepath.errors import InputError
from puddlepath.messages import quote
from puddlepath.messages import sources as words
from puddlepath.problems import PROBLEMS
from puddlepath.running.intake.judges import loosely
from puddlepath.running.intake.signatures import signatures
from puddlepath.running.intake.signs import reads_input

_NAME = "(?:{})".format("|".join(loosely(problem.call) for problem in PROBLEMS if problem.call))

# Each sign is something that only its language writes. NAME stands for any judge's function.
_SIGNS = {
    "python": r"""^[ \t]*def \s+ \w+ \s* \( | ^[ \t]*from \s+ [\w.]+ \s+ import\b
                | \bNAME \s* = \s* lambda\b
                | \bsys\.stdin\b | \bmap \( \s* int \s* , | \bint \( \s* input \(""",
    "java": r"""\bint \s* \w* \[\s*\] \s* \[\s*\] | ^[ \t]*import \s+ java\. | \bSystem\.out\.
              | \bpublic \s+ (static \s+)? (int|long) \s+ NAME\b | \bint \s* \[\s*\] \s* \w""",
    "cpp": r"""^[ \t]*\#[ \t]*include \s* [<"] | \busing \s+ namespace\b | \bvector \s* <
             | \bpublic \s* :""",
    "javascript": r"""\bfunction \s* [\w$]* \s* \( | \b(const|let|var) \s+ NAME \s* =
                    | \bconsole\.log \s* \( | \bmodule\.exports\b | \bexport \s+ default\b
                    | \bNAME \s* = [\w\s(),]{1,80} =>
                    | \bprocess\.std(in|out)\b | \breadFileSync\b""",
}
# These would pass for one of the four, and the learner would be blamed for the syntax.
_LOOKALIKES = {
    "C#": r"""^[ \t]*using \s+ System\b | \bint \s* \[,\]
            | \bpublic \s+ int \s+ (?!Solution)(?=[A-Z])NAME \s* \(""",  # with a capital
    "Kotlin": r"\bfun \s+ NAME \s* \(",
    "Swift": r"\bfunc \s+ NAME \s* \( \s* _",
    "Go": r"\bfunc \s+ NAME \s* \( \s* [a-zA-Z]",
    "Rust": r"\bfn \s+ NAME \s* \(",
    "Scala": r"\bdef \s+ NAME \s* \( .{0,200} \) \s* : \s* Int \s* =",
    "Ruby": r"\bdef \s+ NAME \s* \( [^():]{0,200} \) [ \t]* $ (?s:.{0,9999}) ^end\b",
    "TypeScript": r"\bNAME\b .{0,20} \( \s* \w+ \s* : \s* number\b",
}
_COMMENT = re.compile(
    r"(?s:/\*.{0,9999}?\*/|\"\"\".{0,9999}?\"\"\"|'''.{0,9999}?''')|//.*|#(?![ \t]*include\b).*"
)
_OTHER_NAMES = {
    "py": "python",
    "python3": "python",
    "c++": "cpp",
    "cc": "cpp",
    "js": "javascript",
    "node": "javascript",
}

IDS = tuple(_SIGNS)


class CannotRunError(InputError):
    """The code is in some other language."""

    @property
    def language(self) -> str:
        """Its name."""
        return str(self.args[0].values["language"])


def language_named(name: str) -> str | None:
    """Return the id of a language that people call `name`, if it can be checked."""
    language = _OTHER_NAMES.get(name.lower(), name.lower())
    return language if language in IDS else None


def require_named(name: object) -> str:
    """Return the id of the language that the user asked for."""
    if isinstance(name, str) and (language := language_named(name)):
        return language
    raise InputError(words.UNKNOWN_LANGUAGE(value=quote(name), known=", ".join(IDS)))


def lookalike(text: str) -> str | None:
    """Name the language of a solution that is written in one that cannot be run."""
    return next(iter(_shown(_LOOKALIKES, text)), None)


def candidates(text: str) -> list[str]:
    """Return the ids of the languages that a text shows signs of."""
    return _shown(_SIGNS, text)


def recognise(text: str, label: str | None = None) -> str:
    """Return the id of a text's language, or raise an InputError that says why it is not clear.

    `label` is what a post calls the language. Those are often wrong, so it only settles a doubt.
    """
    if other := lookalike(text):
        raise CannotRunError(words.CANNOT_RUN(language=other))
    found = candidates(text)
    if len(found) == 1:
        return found[0]
    if label and (label in found or not found):
        return label
    if not found and not signatures(text) and not reads_input(text):
        raise InputError(words.NO_SOLUTION())
    raise InputError(words.UNSURE(candidates=", ".join(found or IDS)))


def _shown(signs: dict[str, str], text: str) -> list[str]:
    code = _COMMENT.sub("", text)
    flags = re.MULTILINE | re.VERBOSE
    patterns = {language: sign.replace("NAME", _NAME) for language, sign in signs.items()}
    return [language for language, sign in patterns.items() if re.search(sign, code, flags)]
