"""One HTML file that makes no request: a lesson, a report, or a class's summary."""

import re
from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template

from puddlepath.web.data import PlayerData, for_a_script
from puddlepath.web.tags import Html, tag

HERE = Path(__file__).parent
PLAYER = HERE / "player"

_FILLS_THE_WINDOW = "body { margin: 0; } .player { --height: max(540px, 100dvh); }"


def render(data: PlayerData) -> str:
    """Return a page that is all player."""
    lang = data["opening"]["lang"]
    return page(lang, data["title"][lang], tag("main", id="player"), [_FILLS_THE_WINDOW], data)


def page(lang: str, title: str, body: Html, styles: Sequence[str], data: PlayerData | None) -> str:
    """Return a whole page. With `data`, it mounts the player on the element "player"."""
    scripts = ""
    if data:
        styles = [(PLAYER / "player.css").read_text("utf-8"), *styles]
        scripts = f'<script id="data" type="application/json">{for_a_script(data)}</script>\n'
        scripts += f'<script type="module">\n{script()}\nmountPage();\n</script>'
    filled = Template((HERE / "saved.html").read_text("utf-8")).substitute(
        lang=lang, title=escape(title), style="\n".join(styles), body=body, scripts=scripts
    )
    return filled.encode(errors="replace").decode()  # a lone surrogate could not be saved


def script() -> str:
    """Join the player's modules into one, since a file on disk cannot import another.

    That needs no bundler while each import is one line, and no two modules share a name.
    """
    modules = "\n".join(file.read_text("utf-8") for file in sorted(PLAYER.glob("*.js")))
    return re.sub(r"(?m)^import .*\n|^export ", "", modules)
