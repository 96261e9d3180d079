"""The exit statuses."""

from puddlepath.errors import InputError, PuddlepathError

DONE = 0
FAILED = 1  # a checked solution did
BAD_INPUT = 2
CANNOT_RUN = 3  # too large, or a compiler or font is missing
INTERRUPTED = 130


def status_of(error: PuddlepathError) -> int:
    """Return the status that an error ends a command with."""
    return BAD_INPUT if isinstance(error, InputError) else CANNOT_RUN
