"""Count, check, explain and list the right/down routes across a grid with puddles.

>>> solution(4, 3, [[2, 2]])
4
"""

from importlib import import_module

TYPE_CHECKING = False  # not from `typing`: nothing may load before __main__.py has set the path

__version__ = "0.4.0"

__all__ = [
    "MOD",
    "Counterexample",
    "Grid",
    "InputError",
    "Picture",
    "PuddlepathError",
    "Report",
    "Routes",
    "Step",
    "TooLargeError",
    "ToolchainError",
    "Trace",
    "check",
    "check_code",
    "count",
    "draw",
    "explain",
    "parse",
    "solution",
]

_LOADED_ON_USE = {
    **dict.fromkeys(("count", "solution"), "counting"),
    **dict.fromkeys(("InputError", "PuddlepathError", "TooLargeError", "ToolchainError"), "errors"),
    **dict.fromkeys(("MOD", "Grid"), "grid"),
    "parse": "reading.formats",
    "Routes": "routes",
    **dict.fromkeys(("check", "check_code"), "running.check"),
    **dict.fromkeys(("Report", "Counterexample"), "checking.report"),
    **dict.fromkeys(("explain", "Trace", "Step"), "lesson"),
    "draw": "drawing.subjects",
    "Picture": "drawing.pictures.picture",
}

if TYPE_CHECKING:
    from puddlepath.checking.report import Counterexample, Report
    from puddlepath.counting import count, solution
    from puddlepath.drawing.pictures.picture import Picture
    from puddlepath.drawing.subjects import draw
    from puddlepath.errors import InputError, PuddlepathError, TooLargeError, ToolchainError
    from puddlepath.grid import MOD, Grid
    from puddlepath.lesson import Step, Trace, explain
    from puddlepath.reading.formats import parse
    from puddlepath.routes import Routes
    from puddlepath.running.check import check, check_code
else:

    def __getattr__(name: str) -> object:
        if name not in _LOADED_ON_USE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_LOADED_ON_USE[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
