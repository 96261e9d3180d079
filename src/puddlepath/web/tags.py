"""Build HTML in which every plain string stays text."""

from collections.abc import Iterable
from html import escape


class Html(str):
    """Markup that is ready, and is not escaped again."""


def tag(name: str, *children: str, css: str = "", **attributes: object) -> Html:
    """Return an element. `css` is its class, and `data_line=3` gives it data-line="3"."""
    named = ({"class": css} if css else {}) | attributes
    written = "".join(f' {key.replace("_", "-")}="{escape(str(named[key]))}"' for key in named)
    return Html(f"<{name}{written}>{joined(children)}</{name}>")


def joined(children: Iterable[str]) -> Html:
    """Put elements and texts one after another."""
    return Html("".join(child if isinstance(child, Html) else escape(child) for child in children))
