"""Keep what we have compiled between runs. It only saves time, so any trouble means a miss."""

import hashlib
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from zlib import crc32

import platformdirs

MOST_BYTES = 600 << 20  # on one shelf; the files that were used longest ago then make room
_PIECE = 1 << 20

Ingredients = Iterable[str | Path]  # all that a result depends on: texts, and files' contents


def fetch_or_make(shelf: str, ingredients: Ingredients, make: Callable[[], bytes]) -> bytes:
    """Return what `make` does, from the cache if it has been done before."""
    key = key_of(ingredients)
    with suppress(OSError):
        if file := find(shelf, key):
            return file.read_bytes()
    made = make()
    keep(shelf, key, made)
    return made


def key_of(ingredients: Ingredients) -> str:
    """Return a name that differs for other ingredients."""
    parts = [part.read_bytes() if isinstance(part, Path) else part for part in ingredients]
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def find(shelf: str, key: str) -> Path | None:
    """Return the file that was kept under a key, if it is still whole."""
    with suppress(OSError):
        for file in _folder(shelf).iterdir():
            if file.stem == key and file.suffix == f".{_checksum_of(file)}":
                with suppress(OSError):
                    file.touch()
                return file
    return None


def keep(shelf: str, key: str, data: bytes) -> None:
    """Write it whole or not at all, since another process may be reading it."""
    with suppress(OSError):
        folder = _folder(shelf)
        draft = folder / f"draft-{os.urandom(6).hex()}"
        try:
            draft.write_bytes(data)
            draft.replace(folder / f"{key}.{crc32(data)}")
        finally:
            draft.unlink(missing_ok=True)
        _make_room(folder)


def is_writable(shelf: str) -> bool:
    """Tell whether anything can be kept."""
    with suppress(OSError):
        return os.access(_folder(shelf), os.W_OK)
    return False


def _folder(shelf: str) -> Path:
    """Refuse a folder in which anyone else could plant a program."""
    folder = platformdirs.user_cache_path("puddlepath", appauthor=False) / shelf
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if sys.platform != "win32":  # there it is the user's own AppData
        status = folder.stat()
        if status.st_uid != os.getuid() or status.st_mode & 0o022:
            raise PermissionError
    return folder


def _checksum_of(file: Path) -> int:
    checksum = 0
    with file.open("rb") as stream:
        while piece := stream.read(_PIECE):
            checksum = crc32(piece, checksum)
    return checksum


def _make_room(folder: Path) -> None:
    total = 0
    for file in sorted(folder.iterdir(), key=lambda file: file.stat().st_mtime, reverse=True):
        total += file.stat().st_size
        if total > MOST_BYTES:
            file.unlink()
