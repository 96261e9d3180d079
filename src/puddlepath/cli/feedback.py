"""`check FOLDER -o OUT/`: a small site with a report for each file, and summaries of them all."""

import os
import re
from dataclasses import replace
from pathlib import Path, PurePosixPath
from urllib.parse import unquote_to_bytes

from puddlepath import files
from puddlepath.checking.notes import observation
from puddlepath.checking.report import Report
from puddlepath.checking.verdict import Verdict
from puddlepath.cli import output
from puddlepath.errors import InputError
from puddlepath.messages import files as words
from puddlepath.messages import printable
from puddlepath.running.batch import Result

README, INDEX, SHEET = "README.md", "index.html", "summary.csv"
LONGEST_NAME = 240  # bytes; a system allows 255, and a report's name has a suffix more

_LINK = re.compile(rb'(?<=\]\()\S+\.md(?=\))|(?<=href=")[^"]+\.html(?=")')
# A comment would be a row of the sheet, so the index holds its checksum.
_SHEET_SEAL = "\n<!-- summary.csv: {} -->\n"


def is_folder(name: str | None) -> bool:
    """Tell whether -o names a folder."""
    return name is not None and (name.endswith(("/", os.sep)) or os.path.isdir(name))


def is_earlier_output(file: str) -> bool:
    """Tell whether we wrote a file, so that nobody has handed it in."""
    path = Path(file)
    if path.name == SHEET:
        return output.has_a_seal(path.with_name(INDEX))
    return path.suffix in (".md", ".html", ".patch") and output.has_a_seal(path)


class Feedback:
    """The folder that -o names, for a check of some paths that hold some files."""

    def __init__(self, name: str, paths: list[str], checked: list[str]) -> None:
        self.name, self.folder = name, Path(name)
        self.short_names = _short_names(checked)
        # Says which paths a report came of, without giving them away.
        given = b"\0".join(sorted(os.fsencode(os.path.realpath(path)) for path in paths))
        self.origin = f"\n<!-- {output.checksum(given)} -->\n".encode()

    def require_safe(self) -> None:
        """Refuse a folder that cannot be made, or in which a person's text would be replaced."""
        nearest = self.folder if self.folder.exists() else self.folder.parent
        if not nearest.is_dir():
            cause = words.NOT_FOLDER() if self.folder.exists() else words.NO_FOLDER()
            raise InputError(words.UNWRITABLE(name=printable(self.name), cause=cause))
        files.require_writable(nearest / ".puddlepath")
        stems = map(_stem_of, self.short_names.values())
        for name in (
            README,
            INDEX,
            *(stem + suffix for stem in stems for suffix in (".md", ".html")),
        ):
            if (self.folder / name).exists():
                output.require_safe(str(self.folder / name), (".md", ".html"))
        if (sheet := self.folder / SHEET).exists():
            files.require_writable(sheet)
            if _seal_of(sheet.read_bytes()) not in self._read(INDEX).replace(b"\r\n", b"\n"):
                raise InputError(files.in_file(str(sheet), words.NOT_OURS()))

    def save(self, results: list[Result], lang: str, *, wants_fix: bool) -> None:
        """Write the reports and the summaries, and remove the reports of files that are gone."""
        from puddlepath.drawing.reports import results as markdown
        from puddlepath.web import document

        self.require_safe()  # again, so that an edit made meanwhile stops all of it or none
        reports = [self._without_its_path(result.report) for result in results]
        pages = {report.file: f"{_stem_of(report.file)}.html" for report in reports}
        checked = [report for report in reports if report.verdict is not Verdict.SKIPPED]
        texts = {report.file: f"{_stem_of(report.file)}.md" for report in checked}
        current = {*pages.values(), *texts.values()}
        earlier = [name for name in self._linked_reports() if name not in current]
        stale = [name for name in earlier if self._is_of_the_same_paths(name)]

        for report, result in zip(reports, results, strict=True):
            self._write(
                pages[report.file], document.of_report(report, lang, result.sample, wants_fix)
            )
        for report in checked:
            self._write(texts[report.file], f"{markdown.whole(report, lang)}\n")
        self._summarise(
            reports, pages, texts, [name for name in earlier if name not in stale], lang
        )
        for name in stale:
            (self.folder / name).unlink()

    def _summarise(
        self,
        reports: list[Report],
        pages: dict[str, str],
        texts: dict[str, str],
        kept: list[str],
        lang: str,
    ) -> None:
        from puddlepath.drawing.reports import members, results
        from puddlepath.web import class_page

        readme = results.class_summary(reports, texts, [n for n in kept if n.endswith(".md")], lang)
        output.write_text(self.folder / README, readme.encode())
        sheet = members.as_csv(reports, lang)
        index = class_page.render(reports, pages, [n for n in kept if n.endswith(".html")], lang)
        # The old sheet stays ours too, in case we are interrupted before the new one is written.
        seals = sorted({_seal_of(each) for each in (sheet, self._read(SHEET)) if each})
        output.write_text(self.folder / INDEX, index.encode() + b"".join(seals))
        files.write_whole(self.folder / SHEET, sheet)

    def _without_its_path(self, report: Report) -> Report:
        """A report may be sent on, and the path to the class is the teacher's own."""
        notes = report.notes
        if report.verdict is Verdict.NOT_RUN:  # its one note is an error, which names the file
            notes = (observation(files.without_name(notes[0])),)
        return replace(report, file=self.short_names[report.file], notes=notes)

    def _write(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        output.write_text(self.folder / name, text.encode() + self.origin)

    def _read(self, name: str) -> bytes:
        return (self.folder / name).read_bytes() if (self.folder / name).exists() else b""

    def _linked_reports(self) -> list[str]:
        """Another run's folder may lie inside this one, so only our summaries' reports count."""
        links = _LINK.findall(self._read(README)) + _LINK.findall(self._read(INDEX))
        names = dict.fromkeys(os.fsdecode(unquote_to_bytes(link)) for link in links)
        return [name for name in names if os.path.isfile(self.folder / name)]

    def _is_of_the_same_paths(self, name: str) -> bool:
        return output.is_unedited(self.folder / name) and self.origin in self._read(name)


def _short_names(checked: list[str]) -> dict[str, str]:
    """Name each file by its path below the folder that they all share."""
    paths = {file: Path(os.path.abspath(file.strip("<>"))) for file in checked}  # as for <stdin>
    shared = os.path.commonpath([path.parent for path in paths.values()]) if paths else ""
    return {file: path.relative_to(shared).as_posix() for file, path in paths.items()}


def _stem_of(short_name: str) -> str:
    """Return the name of a file's reports, less their suffix."""
    path = PurePosixPath(short_name)
    name = os.fsencode(path.name)
    is_a_summarys = short_name.casefold() in ("readme", "index")
    if is_a_summarys or len(name) > LONGEST_NAME:
        return str(path.with_name(f"{path.name[:40]}-{output.checksum(name)}"))
    return short_name


def _seal_of(sheet: bytes) -> bytes:
    return _SHEET_SEAL.format(output.checksum(sheet.replace(b"\r\n", b"\n"))).encode()
