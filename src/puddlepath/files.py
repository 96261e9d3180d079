"""Reading text as people's editors save it, and writing files whole or not at all."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, BinaryIO

from puddlepath.errors import InputError, PuddlepathError, TooLargeError
from puddlepath.messages import Text, printable
from puddlepath.messages import files as words

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

File = str | os.PathLike[str]

MEBIBYTE = 1 << 20

_LONGEST_NAME = 1000  # characters that an error repeats
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp949", "cp1252"]
_PERMISSIONS = 0o777
_WRITE_PERMISSIONS = 0o222


def read_text(file: File, limit: int) -> str:
    """Return the text of a file of at most `limit` bytes."""
    if os.path.isdir(file):
        raise InputError(words.FOLDER())
    try:
        with open(file, "rb") as stream:
            size = os.fstat(stream.fileno()).st_size
            _require_within(size, limit)
            return _decode(_read_all(stream, limit, piece=max(size, MEBIBYTE)))
    except FileNotFoundError:
        raise InputError(words.MISSING()) from None
    except OSError as error:
        raise InputError(words.UNREADABLE(cause=error.strerror)) from None


def read_stream(stream: BinaryIO, limit: int, head: bytes = b"") -> str:
    """Return the text of a stream of at most `limit` bytes, whose `head` was read before."""
    return _decode(_read_all(stream, limit, MEBIBYTE, head))


def read_standard_input(limit: int) -> str:
    """The same for standard input, which is empty if it was closed."""
    return read_stream(sys.stdin.buffer, limit) if sys.stdin else ""


def _read_all(stream: BinaryIO, limit: int, piece: int, head: bytes = b"") -> bytes:
    pieces = [head] if head else []
    size = len(head)
    while data := stream.read(piece):
        pieces.append(data)
        size += len(data)
        _require_within(size, limit)
    return b"".join(pieces)  # which does not copy a single piece


def encoding_of(data: bytes) -> str:
    """Return the encoding in which some bytes are read."""
    return _best_match(data).encoding


def _decode(data: bytes) -> str:
    return str(_best_match(data))


def _best_match(data: bytes) -> "CharsetMatch":
    """Read UTF-16 or UTF-32 with a BOM, UTF-8, CP949 or Windows-1252."""
    import charset_normalizer

    # Grids and code are no prose, so the library gets no sample of them to judge by its looks.
    # Valid UTF-8 is then always UTF-8, whatever a `coding` line says, and CP949 goes before
    # Windows-1252.
    match = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, steps=1, chunk_size=0, preemptive_behaviour=False
    ).best()
    if match is None or "\0" in str(match):
        raise InputError(words.BINARY())
    return match


def _require_within(size: int, limit: int) -> None:
    if size > limit:
        raise TooLargeError(words.TOO_LONG(limit=limit // MEBIBYTE))


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Put a file's name before any error raised inside."""
    try:
        yield
    except PuddlepathError as error:
        raise type(error)(in_file(name, error.args[0])) from None


def in_file(name: str, problem: Text) -> Text:
    """Say which file a problem is in. A name that is itself a message is ours, and stays one."""
    shown = name if isinstance(name, Text) else printable(name[:_LONGEST_NAME])
    return words.IN_FILE(name=shown, problem=problem)


def without_name(problem: Text) -> Text:
    """Undo `in_file`."""
    inner = problem.values.get("problem")
    return inner if problem.message is words.IN_FILE and isinstance(inner, Text) else problem


def kind_of(file: File, suffixes: tuple[str, ...]) -> str:
    """Return a file's suffix, which must be one of `suffixes`, before any work is spent on it."""
    suffix = os.path.splitext(file)[1].lower()
    if suffix not in suffixes:
        raise InputError(words.SUFFIX(name=_name(file), suffixes=", ".join(suffixes)))
    return suffix


def require_writable(file: File) -> None:
    """Refuse a file that `write_whole` would refuse. Call it before the work that fills it."""
    twin = _twin_of(file)
    try:
        open(twin, "xb").close()  # only trying tells: Windows calls every folder writable
        os.remove(twin)
    except OSError as error:
        raise _unwritable(file, error.strerror) from None


def write_whole(file: File, data: bytes) -> None:
    """Write a file through a temporary twin, so that a failure leaves the old one as it was."""
    target, twin = os.path.realpath(file), _twin_of(file)
    try:
        with open(twin, "xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(FileNotFoundError):
            os.chmod(twin, os.stat(target).st_mode & _PERMISSIONS)
        os.replace(twin, target)
    except OSError as error:
        raise _unwritable(file, error.strerror) from None
    finally:
        with suppress(OSError):
            os.remove(twin)


def write_together(folder: File, contents: Iterable[tuple[str, bytes]]) -> None:
    """Add named files to a folder, made if need be: all of them or none, replacing nothing."""
    import shutil

    target = os.path.realpath(folder)
    exists = os.path.exists(target)
    if not os.fspath(folder) or not os.path.isdir(target if exists else os.path.dirname(target)):
        raise _unwritable(folder, words.NOT_FOLDER() if exists else words.NO_FOLDER())
    draft = _hidden_name_in(target if exists else os.path.dirname(target))
    try:
        os.mkdir(draft)
        for name, data in contents:
            with open(os.path.join(draft, name), "xb") as stream:
                stream.write(data)
        if exists:
            _move_all(draft, target)
        else:
            os.rename(draft, target)
    except OSError as error:
        raise _unwritable(folder, error.strerror) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _move_all(draft: str, folder: str) -> None:
    with ExitStack() as undo:
        for name in os.listdir(draft):
            place = os.path.join(folder, name)
            open(place, "xb").close()  # claim the name, or fail if it is taken
            undo.callback(os.remove, place)
            os.replace(os.path.join(draft, name), place)
        undo.pop_all()


def _twin_of(file: File) -> str:
    """Name a temporary file beside `file`, unless `file` is one that must not be replaced."""
    target = os.path.realpath(file)
    folder = os.path.dirname(target)
    if not os.path.isdir(folder):
        raise _unwritable(file, words.NO_FOLDER())
    if os.path.isdir(target):
        raise _unwritable(file, words.FOLDER())
    if os.path.exists(target):
        if not os.path.isfile(target):
            raise _unwritable(file, words.SPECIAL())
        if _is_read_only(target):
            raise _unwritable(file, words.READ_ONLY())
    return _hidden_name_in(folder)


def _hidden_name_in(folder: str) -> str:
    return os.path.join(folder, f".puddlepath-{os.urandom(6).hex()}")


def _is_read_only(file: str) -> bool:
    marked = not os.stat(file).st_mode & _WRITE_PERMISSIONS  # which root would ignore
    return marked or not os.access(file, os.W_OK)


def _unwritable(file: File, cause: str | None) -> InputError:
    return InputError(words.UNWRITABLE(name=_name(file), cause=cause))


def _name(file: File) -> str:
    return printable(os.fspath(file))
