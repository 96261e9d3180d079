"""The errors for a text that is no solution. A folder skips such a file, and fails on any other."""

from puddlepath.errors import InputError


class NoSolutionError(InputError):
    """It is empty, or prose."""


class NotForUsError(InputError):
    """It is for another problem than was asked, or in another language."""
