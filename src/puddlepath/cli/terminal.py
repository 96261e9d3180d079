"""Where output goes: results to standard output; notes, progress and errors to standard error."""

import codecs
import errno
import io
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from puddlepath import progress
from puddlepath.messages import cli as words
from puddlepath.messages import printable, translate

if TYPE_CHECKING:
    from rich.console import Console, RenderableType
    from rich.progress import Progress

PATIENCE = 1.0  # seconds of work before a progress bar appears

# What stands in for each symbol, on a console whose encoding lacks it.
_SYMBOLS = "×−–—·…→←↓↑≈≤≥²│─┼⋮⋱░▒▓█▀◆━"
_PLAINER = "x---..><v^~<>2|-+:\\:+%@@!="
_PLAIN = dict(zip(_SYMBOLS, _PLAINER, strict=True))


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """Replace what a console's encoding lacks, symbol for symbol where it can."""
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return "".join(_PLAIN.get(c) or ascii(c)[1:-1] for c in missing), error.end


def is_closed_pipe(error: OSError) -> bool:
    """Tell whether the reader has left, as `head` does. Windows calls that an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def discard_output() -> None:
    """Send standard output nowhere, or Python would fail again when it flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class Terminal:
    """The two output streams, in one language."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self._bar: Progress | None = None
        self._started = time.monotonic()
        self._compiling = False
        self.outlasts_its_reader = False  # for a command whose exit status is a result too
        codecs.register_error("puddlepath", _stand_in)
        for name in ("stdout", "stderr"):
            stream = getattr(sys, name)
            if stream is None:  # closed before we started
                setattr(sys, name, io.StringIO())
            elif isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="puddlepath")
        self.attended = sys.stderr.isatty()

    def text(self, message: str) -> str:
        """Put a message into the user's language."""
        return translate(message, self.lang)

    def note(self, message: str) -> None:
        """Say something that is not the result."""
        self.end_progress()
        sys.stdout.flush()
        print(self.text(message), file=sys.stderr)

    def error(self, message: str) -> None:
        """Say why the command failed."""
        self.end_progress()
        print(f"puddlepath: {self.text(message)}", file=sys.stderr)

    def wrote(self, file: str | None) -> None:
        """Say that a file was written, if one was."""
        if file is not None:
            self.note(words.WROTE(name=printable(file)))

    def result(self, line: str) -> None:
        """Print one line of the result."""
        self.end_progress()
        try:
            print(line, flush=True)
        except OSError as error:
            if not (self.outlasts_its_reader and is_closed_pipe(error)):
                raise
            discard_output()

    def json(self, value: object) -> None:
        """Print a result as one line of JSON."""
        import json

        self.result(json.dumps(value))

    def show(self, view: "RenderableType") -> None:
        """Print a result that has layout or colour."""
        self.end_progress()
        console = self.console()
        if console.legacy_windows and console.is_terminal:
            # The classic console takes its colours by calls, not escape codes.
            console.print(view, crop=False)
            return
        with console.capture() as capture:  # to trim the lines, and to handle a closed pipe
            console.print(view, crop=False)
        self.result("\n".join(line.rstrip() for line in capture.get().splitlines()))

    def console(self) -> "Console":
        """Return standard output as Rich sees it, with users' text never read as markup."""
        from rich.console import Console

        return Console(markup=False, emoji=False, highlight=False)

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Show the library's progress and compiling, if a person is there to see it."""
        if not self.attended:
            yield
            return
        watcher = progress.watcher.set(self._advance)
        on_compile = progress.on_compile.set(self._on_compile)
        try:
            yield
        finally:
            progress.watcher.reset(watcher)
            progress.on_compile.reset(on_compile)

    @contextmanager
    def listening(self) -> Iterator[None]:
        """Show news at once, beside the progress bar."""
        listener = progress.listener.set(self._on_news) if self.attended else None
        try:
            yield
        finally:
            if listener:
                progress.listener.reset(listener)

    def end_progress(self) -> None:
        """Erase the progress bar, if one is showing."""
        if self._bar:
            self._bar.stop()
            self._bar = None

    def _on_compile(self) -> None:
        if not self._compiling:
            self._compiling = True
            self.note(words.COMPILING())

    def _on_news(self, news: str) -> None:
        if self._bar is None:
            self._start_bar(0)
        assert self._bar
        self._bar.update(self._bar.task_ids[0], description=self.text(news), refresh=True)

    def _advance(self, share: float) -> None:
        if self._bar is not None:
            self._bar.tasks[0].completed = share
        elif time.monotonic() - self._started >= PATIENCE:
            self._start_bar(share)

    def _start_bar(self, share: float) -> None:
        from rich import progress as bars
        from rich.console import Console

        self._bar = bars.Progress(
            bars.TextColumn("{task.description}", markup=False),
            bars.BarColumn(bar_width=20),
            bars.TaskProgressColumn(),
            bars.TimeElapsedColumn(),
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        self._bar.add_task(self.text(words.WORKING()), total=1)
        self._bar.tasks[0].start_time = self._started
        self._bar.tasks[0].completed = share
        self._bar.start()
        self._bar.console.show_cursor()  # a killed process could not bring it back
