"""`check FOLDER -o OUT/`: a report for each file, and a summary that links to them."""

import os
import re
from pathlib import Path
from urllib.parse import unquote_to_bytes

from puddlepath import files
from puddlepath.checking.report import Report
from puddlepath.checking.verdict import Verdict
from puddlepath.cli import output
from puddlepath.errors import InputError
from puddlepath.messages import files as words
from puddlepath.messages import printable

SUMMARY = "README.md"


def is_folder(name: str | None) -> bool:
    """Tell whether -o names a folder."""
    return name is not None and (name.endswith(("/", os.sep)) or os.path.isdir(name))


class Feedback:
    """The folder that -o names, for a check of some paths that hold some files."""

    def __init__(self, name: str, paths: list[str], checked: list[str]) -> None:
        self.name, self.folder = name, Path(name)
        self.report_names = _report_names(checked)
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
        for name in SUMMARY, *self.report_names.values():
            if (self.folder / name).exists():
                output.require_safe(str(self.folder / name), (".md",))

    def save(self, reports: list[Report], lang: str) -> None:
        """Write the reports and the summary, and remove the reports of files that are gone."""
        from puddlepath.drawing.reports import results

        self.require_safe()  # again, so that an edit made meanwhile stops all of it or none
        checked = [report for report in reports if report.verdict is not Verdict.SKIPPED]
        links = {report.file: self.report_names[report.file] for report in checked}
        earlier = [name for name in self._linked_reports() if name not in links.values()]
        stale = [name for name in earlier if self._is_of_the_same_paths(name)]
        kept = [name for name in earlier if name not in stale]
        for report in checked:
            file = self.folder / links[report.file]
            file.parent.mkdir(parents=True, exist_ok=True)
            output.write_text(file, f"{results.whole(report, lang)}\n".encode() + self.origin)
        summary = results.class_summary(reports, links, kept, lang)
        output.write_text(self.folder / SUMMARY, summary.encode())
        for name in stale:
            (self.folder / name).unlink()

    def _linked_reports(self) -> list[str]:
        """Another run's folder may lie inside this one, so only this summary's reports count."""
        summary = self.folder / SUMMARY
        links = re.findall(rb"\]\((\S+\.md)\)", summary.read_bytes()) if summary.exists() else []
        names = (os.fsdecode(unquote_to_bytes(link)) for link in links)
        return [name for name in names if (self.folder / name).is_file()]

    def _is_of_the_same_paths(self, name: str) -> bool:
        file = self.folder / name
        return output.is_unedited(file) and self.origin in file.read_bytes()


def _report_names(checked: list[str]) -> dict[str, str]:
    """Name each file's report by its path below the folder that they all share."""
    paths = {file: Path(os.path.abspath(file.strip("<>"))) for file in checked}  # as for <stdin>
    shared = os.path.commonpath([path.parent for path in paths.values()]) if paths else ""
    names = {file: f"{path.relative_to(shared).as_posix()}.md" for file, path in paths.items()}
    return {file: f"{name}.md" if name == SUMMARY else name for file, name in names.items()}
