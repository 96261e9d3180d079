"""`check FOLDER -o OUT/`: a report for each file, and a summary that links to them.

Each begins with a mark. Only a file that has it is ever replaced or removed.
"""

import os
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote_to_bytes

from puddlepath import files
from puddlepath.checking.report import Report
from puddlepath.checking.verdict import Verdict
from puddlepath.errors import InputError
from puddlepath.messages import files as file_words
from puddlepath.messages import printable
from puddlepath.messages import summary as words

SUMMARY = "README.md"
MARK = b"<!-- Written by puddlepath check. Its next run may replace or remove this file. -->\n\n"


def is_folder(output: str | None) -> bool:
    """Tell whether -o names a folder."""
    return output is not None and (output.endswith(("/", os.sep)) or os.path.isdir(output))


def is_ours(file: str | Path) -> bool:
    """Tell whether a file is a report or a summary of an earlier run."""
    with suppress(OSError):
        if os.path.isfile(file) and not os.path.islink(file):
            with open(file, "rb") as stream:
                return stream.read(len(MARK)) == MARK
    return False


def report_names(checked: list[str]) -> dict[str, str]:
    """Name each file's report by its path below the folder that they all share."""
    paths = {file: Path(os.path.abspath(file.strip("<>"))) for file in checked}  # as for <stdin>
    shared = os.path.commonpath([path.parent for path in paths.values()]) if paths else ""
    names = {file: f"{path.relative_to(shared).as_posix()}.md" for file, path in paths.items()}
    return {file: f"{name}.md" if name == SUMMARY else name for file, name in names.items()}


def require_safe(output: str, names: dict[str, str]) -> None:
    """Refuse a folder that cannot be made, or in which another's file would be replaced."""
    folder = Path(output)
    nearest = folder if folder.exists() else folder.parent
    if not nearest.is_dir():
        cause = file_words.NOT_FOLDER() if folder.exists() else file_words.NO_FOLDER()
        raise InputError(file_words.UNWRITABLE(name=printable(output), cause=cause))
    files.require_writable(nearest / ".puddlepath")
    for name in SUMMARY, *names.values():
        if os.path.lexists(folder / name) and not is_ours(folder / name):
            raise InputError(files.in_file(str(folder / name), words.NOT_OURS()))


def save(reports: list[Report], output: str, names: dict[str, str], lang: str) -> None:
    """Write the reports and the summary, and then remove what is left of an earlier run."""
    from puddlepath.drawing.reports import results

    folder = Path(output)
    checked = [report for report in reports if report.verdict is not Verdict.SKIPPED]
    links = {report.file: names[report.file] for report in checked}
    texts = {folder / links[r.file]: results.whole(r, lang) + "\n" for r in checked}
    texts[folder / SUMMARY] = results.class_summary(reports, links, lang)
    earlier = _linked_from(folder / SUMMARY)
    for file, text in texts.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        files.write_whole(file, MARK + text.encode())
    for file in earlier - texts.keys():
        if is_ours(file) and file.resolve().is_relative_to(folder.resolve()):
            file.unlink()


def _linked_from(summary: Path) -> set[Path]:
    """Another run's folder may lie inside this one, so only this summary's reports are stale."""
    links = (
        re.findall(rb"(?m)^\| \[.*?\]\((\S+\.md)\) \|", summary.read_bytes())
        if is_ours(summary)
        else []
    )
    return {summary.parent / os.fsdecode(unquote_to_bytes(link)) for link in links}
