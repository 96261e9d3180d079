"""The errors that puddlepath raises on purpose."""


class PuddlepathError(Exception):
    """The base of every puddlepath error."""


class InputError(PuddlepathError, ValueError):
    """The input is malformed or ambiguous, or asks for something impossible."""


class TooLargeError(PuddlepathError):
    """The job passes a stated limit on size, time or memory."""


class ToolchainError(PuddlepathError):
    """A compiler or runtime that a solution needs is missing or does not work."""
