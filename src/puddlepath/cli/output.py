"""What -o may replace: only what we wrote ourselves, and nobody has edited since.

Each text that we write ends in a seal, a comment with a checksum of all that stands above it.
"""

import os
import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from puddlepath import files
from puddlepath.errors import InputError
from puddlepath.messages import files as words

DIGITS = 16  # of a checksum; it guards against accidents, and not against forgery

_SEAL = "\n<!-- Written by puddlepath, which replaces it only while it is unedited: {} -->\n"
_SEALED = re.compile(rb"(?s)(.*)" + _SEAL.format(r"(\w+)").encode())
_PICTURES = {".svg": b"<svg", ".png": b"\x89PNG", ".gif": b"GIF8"}  # each has that near its start
_HEAD = 1024  # bytes


def require_safe(file: str | None, suffixes: tuple[str, ...]) -> None:
    """Refuse a file that cannot be written or must not be replaced. Call it before the work."""
    if file is not None:
        files.kind_of(file, suffixes)
        files.require_writable(file)
        require_replaceable(file)


def require_replaceable(file: files.File) -> None:
    """Refuse a file that holds anything of a person's own."""
    if not os.path.exists(file) or is_unedited(file):
        return
    with open(file, "rb") as stream:
        head = stream.read(_HEAD)
    picture = _PICTURES.get(Path(file).suffix.lower())
    if head and not (picture and picture in head):
        raise InputError(files.in_file(os.fspath(file), words.NOT_OURS()))


def is_unedited(file: files.File) -> bool:
    """Tell whether a file is just as `write_text` left it. Git may change its line breaks."""
    if not os.path.isfile(file):
        return False
    sealed = _SEALED.fullmatch(Path(file).read_bytes().replace(b"\r\n", b"\n"))
    return sealed is not None and sealed[2].decode() == checksum(sealed[1])


def has_a_seal(file: files.File) -> bool:
    """Tell whether we wrote a file, whatever has been done to it since."""
    with suppress(OSError):
        return _SEAL.partition("{")[0].strip().encode() in Path(file).read_bytes()
    return False


def write_text(file: files.File, text: bytes) -> None:
    """Write Markdown, HTML or a patch, with a seal."""
    require_replaceable(file)  # again, since it may have been edited while we worked
    seal = _SEAL.format(checksum(text.replace(b"\r\n", b"\n")))
    files.write_whole(file, text + seal.encode())


def checksum(data: bytes) -> str:
    """Return a short text that differs for different data."""
    return sha256(data).hexdigest()[:DIGITS]
