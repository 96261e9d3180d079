"""Build with the Clang that web/cpp/clang.js runs, which has a file system of its own."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from hashlib import sha256
from pathlib import Path

from puddlepath.errors import PuddlepathError
from puddlepath.messages import page as words

KEPT = "/kept"  # what is made there lasts for as long as the compiler's Worker does


class BrowserToolbox:
    """The `Toolbox` of one workspace. Its text files are sent along with each command."""

    needs_guard = False
    largest_stack: int | None = None

    def __init__(self, folder: Path, finish: Callable[[str], str]) -> None:
        self.folder, self._finish = folder, finish
        self._kept: dict[str, str] = {}  # for the start of a path, where such files really are

    def run(
        self, command: Sequence[str], environment: Mapping[str, str] | None = None
    ) -> tuple[bool, str]:
        """Return whether it succeeded, and what it said."""
        texts = (file for file in sorted(self.folder.rglob("*")) if file.is_file())
        files = {self._place(file): file.read_text("utf-8") for file in texts}
        argv = [
            self._place(self.folder / word[3:]) if word.startswith("../") else word
            for word in command
        ]
        output = argv[argv.index("-o") + 1] if "-o" in argv else ""
        job = {"runtime": "clang", "argv": argv, "files": files, "output": output}
        reply = self._finish(json.dumps(job | {"isKept": output.startswith(KEPT)}))
        if not reply:  # or else the page has stopped the check, and no longer listens
            raise PuddlepathError(words.NO_COMPILER())
        finish = json.loads(reply)
        return finish["status"] == 0, finish["said"]

    def fetch_or_make(
        self, folder: Path, ingredients: Iterable[str | Path], make: Callable[[], None]
    ) -> None:
        """The compiler skips a command whose output it has kept."""
        folder.mkdir()
        self._kept[str(folder)] = _place_for(ingredients)
        make()

    def link_or_make(
        self, file: Path, ingredients: Iterable[str | Path], make: Callable[[], bool]
    ) -> bool:
        """A compiled header remembers where its source was, so the two are kept together."""
        self._kept[str(file.with_suffix(""))] = _place_for(ingredients)
        return make()

    def _place(self, file: Path) -> str:
        path = str(file)
        # Our stand-in headers are alike in every workspace, and a compiled header looks for them.
        places = self._kept | {str(self.folder / "include"): "/include"}
        starts = (start for start in places if path.startswith(start))
        return next((places[start] + path.removeprefix(start) for start in starts), path)


def _place_for(ingredients: Iterable[str | Path]) -> str:
    return f"{KEPT}/{sha256(ascii(list(ingredients)).encode()).hexdigest()[:16]}"
