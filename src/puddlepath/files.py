"""Reading text as people's editors save it, and writing files whole or not at all."""

import codecs
import os
from contextlib import suppress
from typing import BinaryIO

from puddlepath.errors import InputError, TooLargeError
from puddlepath.messages import printable, say

File = str | os.PathLike[str]

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def read_text(file: File, limit: int) -> str:
    """Return the text of a file of at most `limit` bytes."""
    if os.path.isdir(file):
        raise InputError(say("files.folder"))
    try:
        with open(file, "rb") as stream:
            if os.fstat(stream.fileno()).st_size > limit:
                raise TooLargeError(say("files.too-long", limit=limit >> 20))
            return read_stream(stream, limit)
    except FileNotFoundError:
        raise InputError(say("files.missing")) from None
    except OSError as error:
        raise InputError(say("files.unreadable", cause=error.strerror)) from None


def read_stream(stream: BinaryIO, limit: int) -> str:
    """Return a stream's text: UTF-16 or UTF-32 with a BOM, UTF-8, CP949 or Windows-1252."""
    data = bytearray()
    while piece := stream.read(1 << 20):
        data += piece
        if b"\0" in piece and not data.startswith(tuple(_MARKS)):
            raise InputError(say("files.binary"))
        if len(data) > limit:
            raise TooLargeError(say("files.too-long", limit=limit >> 20))
    marked = [encoding for mark, encoding in _MARKS.items() if data.startswith(mark)]
    for encoding in marked[:1] or ["utf-8-sig", "cp949", "cp1252"]:
        with suppress(UnicodeDecodeError):
            return data.decode(encoding)
    raise InputError(say("files.binary"))


def kind_of(file: File, suffixes: tuple[str, ...]) -> str:
    """Return a file's suffix, which must be one of `suffixes`, before any work is spent on it."""
    name = os.fspath(file)
    suffix = os.path.splitext(name)[1].lower()
    if suffix not in suffixes:
        raise InputError(say("files.suffix", name=printable(name), suffixes=", ".join(suffixes)))
    return suffix


def write_whole(file: File, data: bytes) -> None:
    """Write a file through a temporary twin, so that a failure leaves the old one as it was."""
    target = os.path.realpath(file)
    twin = os.path.join(os.path.dirname(target), f".puddlepath-{os.urandom(6).hex()}")
    try:
        with open(twin, "xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(FileNotFoundError):
            os.chmod(twin, os.stat(target).st_mode & 0o777)
        os.replace(twin, target)
    except OSError as error:
        name = printable(os.fspath(file))
        raise InputError(say("files.unwritable", name=name, cause=error.strerror)) from None
    finally:
        with suppress(OSError):
            os.remove(twin)
