"""Text to Grid."""

from puddlepath.reading.formats import FORMATS, parse, read

__all__ = ["FORMATS", "parse", "read"]
