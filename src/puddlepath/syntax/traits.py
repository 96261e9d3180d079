"""What a language lets go wrong, and what it makes costly."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Traits:
    """A mistake is never named where it cannot occur."""

    negative_indexes: bool = False  # index -1 is the last item
    unset_memory: bool = False  # a variable holds anything until it is set
    arrays_by_identity: bool = False  # two arrays are equal only if they are the same one
    only_floats: bool = False  # an ordinary number is a double
    slow_builds: bool = False  # a build takes as long as several runs
