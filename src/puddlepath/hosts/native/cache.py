"""Keep our own compiled harnesses between checks. Nothing of a solution is ever kept."""

import hashlib
import os
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import platformdirs


def fetch_or_make(
    folder: Path, ingredients: Iterable[str | Path], make: Callable[[], None]
) -> None:
    """Fill a new `folder` as `make` does, from the cache if it has been done before.

    `ingredients` are all that the result depends on: texts, and files whose contents count.
    The cache only saves time. If it is missing, damaged or not ours alone, `make` runs.
    """
    folder.mkdir()
    archive = _archive_for(ingredients)
    if archive:
        with suppress(OSError, EOFError, zipfile.BadZipFile), zipfile.ZipFile(archive) as kept:
            kept.extractall(folder)  # which verifies each file's checksum
            return
    make()
    if archive:
        with suppress(OSError):
            _keep(folder, archive)


def _archive_for(ingredients: Iterable[str | Path]) -> Path | None:
    parts = [part.read_bytes() if isinstance(part, Path) else part for part in ingredients]
    name = hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]
    with suppress(OSError):
        home = platformdirs.user_cache_path("puddlepath", appauthor=False) / "harnesses"
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        if _is_private(home):
            return home / f"{name}.zip"
    return None


def _is_private(folder: Path) -> bool:
    """Tell whether nobody else can plant a program there."""
    if sys.platform == "win32":
        return True  # the user's own AppData
    else:
        status = folder.stat()
        return status.st_uid == os.getuid() and not status.st_mode & 0o022


def _keep(folder: Path, archive: Path) -> None:
    """Write the archive whole or not at all, since other checks may be reading it."""
    with tempfile.TemporaryDirectory(dir=archive.parent) as drafts:
        draft = Path(drafts) / archive.name
        with zipfile.ZipFile(draft, "w") as kept:
            for file in folder.rglob("*"):
                kept.write(file, file.relative_to(folder))
        draft.replace(archive)
