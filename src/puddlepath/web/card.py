"""A report's paragraphs as HTML, for the page and a saved report. app/card.css is their look."""

import json
import re
import textwrap
from dataclasses import dataclass
from itertools import groupby

from puddlepath.checking.notes import Note
from puddlepath.drawing.excerpt import Excerpt, safe
from puddlepath.drawing.reports.parts import (
    Answers,
    Diff,
    Headline,
    Input,
    Lesson,
    Paragraph,
    Part,
    Sentence,
    Tables,
    Tone,
    Verbatim,
)
from puddlepath.messages import page as words
from puddlepath.messages import translate
from puddlepath.submission.submission import PASTED
from puddlepath.web.grids import input_html, tables_html
from puddlepath.web.tags import Html, joined, tag
from puddlepath.web.wording import for_the_page

_DIFF_TAGS = {"+": "ins", "-": "del", " ": "span"}


@dataclass(frozen=True)
class Card:
    """Draws parts in one language. In the page it also has buttons, which app/report.js serves."""

    lang: str
    has_buttons: bool = False

    def paragraphs(self, paragraphs: list[Paragraph]) -> Html:
        """Draw each paragraph that has anything to show here."""
        return joined(map(self._paragraph, paragraphs))

    def say(self, text: str) -> str:
        """Return a sentence in the card's language."""
        return for_the_page(text)[self.lang] if self.has_buttons else translate(text, self.lang)

    def _paragraph(self, parts: Paragraph) -> Html:
        drawn: list[Html] = []
        for is_headline, group in groupby(parts, key=lambda part: isinstance(part, Headline)):
            elements = [self._part(part) for part in group]
            drawn += [tag("ol", *elements, css="overview")] if is_headline else elements
        is_the_input = any(isinstance(part, Answers) for part in parts)
        css = "paragraph failing" if is_the_input else "paragraph"
        return tag("div", *drawn, css=css) if any(drawn) else Html()

    def _part(self, part: Part) -> Html:
        match part:
            case Sentence(text, Tone.WRONG):  # a tool's own words, which keep their columns
                return tag("p", self._at_its_line(text), css="tone-error")
            case Sentence(text, tone):
                said = self._at_its_line(text) if isinstance(text, Note) else self.say(text)
                return tag("p", said, css=f"tone-{tone.name.lower()}")
            case Verbatim(lines):
                return tag("pre", "\n".join(lines))
            case Headline(place, title, mistake):
                where = (
                    [self._to_line(mistake.lines[0], "place", self.say(place))]
                    if mistake.lines
                    else []
                )
                return tag("li", tag("b", self.say(title)), " ", *where)
            case Answers(right, given):
                both = (
                    tag("p", self.say(right), css="tone-right"),
                    tag("p", self.say(given), css="tone-wrong"),
                )
                return tag("div", *both, css="row")
            case Lesson():
                return self._lesson(part)
            case Input():
                return input_html(part, self.lang)
            case Tables():
                return tables_html(part, self.lang)
            case Excerpt(lines, marked):
                return joined(self._excerpt(line, lines[line]) for line in marked if line in lines)
            case Diff():
                return _diff(part)

    def _at_its_line(self, text: str) -> str:
        """Pasted code has no file, so write "Line 5:" for "<code>:5:"."""
        place = re.match(rf"{PASTED}(?::(\d+))?(?::\d+)?:?\s*", text)
        if place is None:
            return self.say(text)
        rest = text[place.end() :].replace(f"{PASTED}:", "")
        return self.say(words.AT_LINE(line=place[1], error=rest)) if place[1] else rest

    def _excerpt(self, line: int, code: str) -> Html:
        return self._to_line(line, "excerpt", tag("span", str(line)), tag("code", code.strip()))

    def _to_line(self, line: int, css: str, *children: str) -> Html:
        if not self.has_buttons:
            return tag("span", *children, css=css)
        title = translate(words.GO_TO_LINE(line=line), self.lang)
        return tag("button", *children, css=css, title=title, data_line=line)

    def _lesson(self, lesson: Lesson) -> Html:
        if not self.has_buttons:
            return Html()
        grid = {"width": lesson.case.m, "height": lesson.case.n, "puddles": lesson.case.puddles}
        scene = json.dumps({"grid": grid, "method": lesson.method, "language": lesson.language})
        button = tag("button", self.say(words.COMPARE()), css="button", data_scene=scene)
        return tag("div", button, css="row")


def _diff(diff: Diff) -> Html:
    code = textwrap.dedent("\n".join(safe(row.text) for row in diff.rows)).split("\n")
    rows = [
        tag(_DIFF_TAGS[sign], tag("span", f"{sign} {number or ''}"), tag("code", text))
        for (sign, number, _), text in zip(diff.rows, code, strict=False)
    ]
    return tag("div", *rows, css="diff")
