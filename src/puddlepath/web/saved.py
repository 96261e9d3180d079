"""The player saved as one HTML file that makes no request: a lesson, or a replay."""

import re
from html import escape
from pathlib import Path
from string import Template

from puddlepath.web.data import PlayerData, for_a_script

PLAYER = Path(__file__).parent / "player"


def render(data: PlayerData) -> str:
    """Return a page that mounts the player on this data."""
    lang = data["opening"]["lang"]
    page = Template(Path(__file__).with_name("saved.html").read_text("utf-8")).substitute(
        lang=lang,
        title=escape(data["title"][lang]),
        style=(PLAYER / "player.css").read_text("utf-8"),
        data=for_a_script(data),
        script=script(),
    )
    return page.encode(errors="replace").decode()  # a lone surrogate could not be saved


def script() -> str:
    """Join the player's modules into one, since a file on disk cannot import another.

    That needs no bundler while each import is one line, and no two modules share a name.
    """
    modules = "\n".join(file.read_text("utf-8") for file in sorted(PLAYER.glob("*.js")))
    return re.sub(r"(?m)^import .*\n|^export ", "", modules)
