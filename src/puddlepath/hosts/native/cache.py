"""Keep our compiled harnesses and the standard headers. Nothing of a solution is ever kept."""

import io
import os
import shutil
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from puddlepath import cache
from puddlepath.cache import Ingredients

HARNESSES, HEADERS = "harnesses", "headers"


def fetch_or_make(folder: Path, ingredients: Ingredients, make: Callable[[], None]) -> None:
    """Fill a new `folder` as `make` does, from the cache if it has been done before."""
    folder.mkdir()
    key = cache.key_of(ingredients)
    if archive := cache.find(HARNESSES, key):
        with suppress(FileNotFoundError), zipfile.ZipFile(archive) as kept:
            return kept.extractall(folder)
    make()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as kept:
        for file in folder.rglob("*"):
            kept.write(file, file.relative_to(folder))
    cache.keep(HARNESSES, key, packed.getvalue())


def link_or_make(file: Path, ingredients: Ingredients, make: Callable[[], bool]) -> bool:
    """Provide a large file that only repays its making if it is kept. Tell whether it is there."""
    key = cache.key_of(ingredients)
    with suppress(OSError):
        if kept := cache.find(HEADERS, key):
            (shutil.copyfile if os.name == "nt" else os.symlink)(kept, file)
            return True
        if cache.is_writable(HEADERS) and make():
            cache.keep(HEADERS, key, file.read_bytes())
            return True
    return False
