"""The command line: one module for each command, with `configure` and `run`."""

from puddlepath.cli.program import main

__all__ = ["main"]
