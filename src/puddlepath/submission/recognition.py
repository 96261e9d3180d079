"""Tell the language of code that comes with no file name."""

from puddlepath.errors import InputError
from puddlepath.languages import BY_ID, LANGUAGES
from puddlepath.languages.language import Language
from puddlepath.messages import quote
from puddlepath.messages import sources as words
from puddlepath.submission.other_languages import cannot_run
from puddlepath.submission.outline import likely_languages, outline_of
from puddlepath.submission.refusals import NoSolutionError

# These would pass for a language that can be checked, and the learner be blamed for the syntax.
_LOOKALIKES = {
    "C": r"\bNAME \s* \( [^()]{0,200} \bint \s* \* \s* \*",
    "C#": r"""^[ \t]*using \s+ System\b | \bint \s* \[,\]
            | \bpublic \s+ int \s+ (?!Solution)(?=[A-Z])NAME \s* \(""",  # with a capital
    "Kotlin": r"\bfun \s+ NAME \s* \(",
    "Swift": r"\bfunc \s+ NAME \s* \( \s* _",
    "Go": r"\bfunc \s+ NAME \s* \( \s* [a-zA-Z]",
    "Rust": r"\bfn \s+ NAME \s* \(",
    "Scala": r"\bdef \s+ NAME \s* \( .{0,200} \) \s* : \s* Int \s* =",
    "Ruby": r"\bdef \s+ NAME \s* \( [^():]{0,200} \) [ \t]* $ (?s:.{0,9999}) ^end\b",
}


def language_named(name: str) -> Language | None:
    """Return the language that people call `name`, if it can be checked."""
    named = (each for each in LANGUAGES if name.lower() in (each.id, *each.other_names))
    return next(named, None)


def require_named(name: object) -> Language:
    """Return the language that the user asked for."""
    if isinstance(name, str) and (language := language_named(name)):
        return language
    raise InputError(words.UNKNOWN_LANGUAGE(value=quote(name), known=", ".join(BY_ID)))


def lookalike(text: str) -> str | None:
    """Name the language of a solution that is written in one that cannot be run."""
    outline = outline_of(text)
    shown = (name for name, signs in _LOOKALIKES.items() if outline.matches(signs))
    return next((name for name in shown if not language_named(name)), None)


def recognise(text: str, label: Language | None = None) -> Language:
    """Return a text's language, or raise an InputError that says why it is not clear.

    `label` is what a post calls the language. Those are often wrong, so it only settles a doubt.
    """
    if other := lookalike(text):
        raise cannot_run(other, text)
    found = likely_languages(text)
    if len(found) == 1:
        return label if label and label.extends is found[0] else found[0]
    if label and (label in found or not found):
        return label
    outline = outline_of(text)
    reads_input = any(outline.matches(language.reads_input) for language in LANGUAGES)
    if not found and not outline.signatures() and not reads_input:
        raise NoSolutionError(words.NO_SOLUTION())
    raise InputError(words.UNSURE(candidates=", ".join(each.id for each in found or LANGUAGES)))
