"""A sentence in two languages, and the same sentence with its blanks filled."""

from typing import NamedTuple


class Text(str):
    """An English sentence that remembers how to say itself in another language.

    The library raises and returns these, so a program sees plain English strings, while the
    command can still translate them.
    """

    message: "Message"
    values: dict[str, object]


class Message(NamedTuple):
    """A template in each language. Calling it fills the blanks: `WROTE(name="a.svg")`."""

    en: str
    ko: str

    def __call__(self, /, **values: object) -> Text:
        text = Text(self.fill("en", values))
        text.message, text.values = self, values
        return text

    def fill(self, lang: str, values: dict[str, object]) -> str:
        """Return the sentence in `lang`. A value that is itself a Text is translated too."""
        template = self.ko if lang == "ko" else self.en
        translated = {
            name: translate(value, lang) if isinstance(value, Text) else value
            for name, value in values.items()
        }
        return template.format_map(translated)


def translate(text: str, lang: str) -> str:
    """Put a Text into `lang`. Any other string stays as it is."""
    if isinstance(text, Text):
        return text.message.fill(lang, text.values)
    return text
