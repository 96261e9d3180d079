"""Start a script on the interpreter that runs puddlepath."""

import sys
from pathlib import Path

from puddlepath.running.processes import confinement

HERE = Path(__file__).parent


def command_for(script: Path, folder: Path) -> list[str]:
    """Return the command that runs a script apart from the user's own modules and settings."""
    guard = [str(HERE / "guard.py"), str(folder)] if confinement.needs_language_guard() else []
    return [sys.executable, "-I", "-B", "-X", "utf8", *guard, str(script)]
