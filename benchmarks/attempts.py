"""First attempts, made by putting one to three mistakes into right programs.

A program in `attempts/` marks each place as «names¦right¦wrong». Places with the same names are one
mistake. The names are those that would be true of it, with "/" between them. If the first starts
with "?", the mistake has no id, and is listed only by showing one of its lines.
"""

import random
import re
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).with_name("attempts")
SIZES = (1, 2, 2, 3)  # mistakes in each program's attempts
_PLACE = re.compile(r"«(.*?)¦(.*?)¦(.*?)»", re.DOTALL)
_SHORT = {"remainder": "no-modulus/overflow/float-precision"}


class Planted(NamedTuple):
    names: list[str]
    lines: set[int]

    def is_listed_in(self, mistakes):
        if self.names[0].startswith("?"):
            return any(self.lines & set(found["lines"]) for found in mistakes)
        return any(found["id"] in self.names for found in mistakes)


class Attempt(NamedTuple):
    name: str
    text: str
    planted: list[Planted]


def with_mistakes(program, chosen):
    text, lines, done = "", {names: set() for names in chosen}, 0
    for place in _PLACE.finditer(program):
        names, right, wrong = place.groups()
        text += program[done : place.start()]
        if names in chosen:
            lines[names].add(text.count("\n") + 1)
        text, done = text + (wrong if names in chosen else right), place.end()
    planted = [Planted(_SHORT.get(names, names).split("/"), lines[names]) for names in chosen]
    return text + program[done:], planted


def attempts_from(file, sizes=SIZES):
    program = file.read_text("utf-8")
    kinds = list(dict.fromkeys(place[1] for place in _PLACE.finditer(program)))
    random.Random(file.name).shuffle(kinds)
    waiting = kinds * len(sizes)  # so that every kind has its turn
    for number, size in enumerate(sizes):
        chosen, waiting = waiting[:size], waiting[size:]
        yield Attempt(f"{number}_{file.stem}", *with_mistakes(program, chosen))
