"""Where the probes stand in a copy of a solution, and what each one means."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from puddlepath.checking.recording import Act

PROBE = "puddlepath_probe"  # the function that the copy calls
LOG = "puddlepath-recording.txt"  # in the working folder; each line is a probe's number and a value
STRIDE = 16  # a site's value has a multiple of this as its number, and its keys the next numbers
MOST_KEYS = STRIDE - 1
MOST_HITS = 10_500  # a probe then falls silent; this covers a padded 100×100 table
MOST_LINES = 250_000  # and then they all do
LOADED = 0  # the probe after a script's last statement


class Function(NamedTuple):
    """A function of the solution."""

    name: str
    line: int
    parameters: tuple[str, ...]


class Site(NamedTuple):
    """An expression that is watched."""

    act: Act
    line: int
    name: str
    keys: int = 0  # how many indexes or arguments are logged before the value
    function: Function | None = None  # the one that is called, or returned from
    step: int = 0  # to add to the logged value, since `a[i]++` gives the old one


@dataclass
class ProbePlan:
    """The sites of one solution."""

    sites: dict[int, Site] = field(default_factory=dict)

    def add(self, site: Site) -> int:
        """Return the number of a new site's value."""
        number = STRIDE * (len(self.sites) + 1)
        self.sites[number] = site
        return number


class Instrumented(NamedTuple):
    """A copy of a solution with probes in it."""

    source: str
    plan: ProbePlan


def probe_source(file: Path) -> str:
    """Return a language's probe, with the log's name and limits filled in."""
    source = file.read_text("utf-8").replace("PUDDLEPATH_LOG", LOG)
    source = source.replace("PUDDLEPATH_MOST_HITS", str(MOST_HITS))
    return source.replace("PUDDLEPATH_MOST_LINES", str(MOST_LINES))
