"""Find where code defines a function, in any language and even if it does not compile."""

import re
from dataclasses import dataclass, field

from puddlepath.languages.tokens import closing_brace, line_at
from puddlepath.problems import PROBLEMS, PROGRAMMERS
from puddlepath.problems.problem import Call

ARGUMENTS = 3  # m, n and puddles
LONGEST_HEADER = 600  # characters

ANY_NAME = "|".join(problem.call.name for problem in PROBLEMS if problem.call)

_BEFORE_PARAMETERS = r"""(?x)
      \b(?:def|function|fun|func|fn) \s+ NAME \s* \(
    | \bNAME \s* [=:] \s* (?:async \s*)? (?:function\b [\s\w]{0,40})? \(
    | \bNAME \s* = \s* (?: lambda\b | (?=\w+ \s* =>) )
    | [\w>\]*&{}/] \s+ NAME \s* \( (?= [^;{}]{0,600} \) [\w\s,>-]{0,60} \{ )  # after a type
    | \b(?:int|long) \s+ NAME \s* \(
"""
_OR_NAMELESS = r"""
    | (?: \bmodule\.exports \s* = | \bexport \s+ default )
      \s* (?:async \s*)? (?:function\b [\s\w]{0,40})? \(
"""
_WITHOUT_PARAMETERS = r"""(?mx) \b(?:def|sub) \s+ NAME\b (?! \s* \( )
    | ^((const|let|var) \ )? NAME \ * = \ * (?!lambda|function|new\ |\w+\ *=>) \w"""
_FUNCTION_KEYWORD = re.compile(r"\b(def|function)\b")
_RETURN_TYPE = r"(?:\): ?(?!return)[\w|<>\[\]]+)?"  # as TypeScript and Kotlin write it
_BODY_STARTS = re.compile(rf"(?=\)){_RETURN_TYPE}\)?\s*(=>|[\w\s,>-]{{0,60}}\{{)")
_STATEMENTS = ("if", "for", "while", "switch", "catch")  # they too have brackets and then a body
_NESTED_LIST = re.compile(r"\[.*\[|<.*<|\*|\[,\]|auto|\b[vV]\w*[iI]\b")  # or an alias like vvi


@dataclass(frozen=True)
class Signature:
    """The parameters of one definition, as they are written."""

    name: str
    parameters: tuple[str, ...]
    code: str = field(default="", repr=False)  # the whole source's
    end: int = 0  # where its parameters end

    @property
    def line(self) -> int:
        """The line on which its parameters end."""
        return line_at(self.code, self.end)

    @property
    def is_written_out(self) -> bool:
        """Whether its parameters can be seen, as they cannot in `solution = count_routes`."""
        return bool(self.code)

    @property
    def body(self) -> str:
        """The code between its braces, or else the lines that are indented under it."""
        if brace := re.compile(_RETURN_TYPE + r"[\w\s,>=)-]{0,60}\{").match(self.code, self.end):
            return self.code[brace.end() : closing_brace(self.code, brace.end())]
        line = self.code[self.code.rfind("\n", 0, self.end) + 1 :]
        indent = len(line) - len(line.lstrip())
        after = re.compile(rf"\n[ \t]{{0,{indent}}}\S").search(self.code, self.end)
        return self.code[self.end : after.start() if after else None]

    @property
    def names(self) -> list[str]:
        """The parameters without their types and defaults, and without Python's `self`."""
        declared = [re.split("=|(?<!:):(?!:)", parameter)[0] for parameter in self.parameters]
        return [re.findall(r"\w+", f"_ {text}")[-1] for text in declared if text != "self"]

    @property
    def is_open_ended(self) -> bool:
        """Whether it takes any number of arguments."""
        return any(parameter.startswith(("*", "...")) for parameter in self.parameters)

    @property
    def required(self) -> int:
        """How many arguments it cannot do without."""
        return len(self.names) - sum("=" in parameter for parameter in self.parameters)

    def fits(self) -> bool:
        """Tell whether it could be called with two numbers and a list of pairs."""
        if self.is_open_ended:
            return True
        if not self.required <= ARGUMENTS <= len(self.names):
            return False
        m, n, puddles = self.parameters[-len(self.names) :][:ARGUMENTS]
        if re.search(r"(?i)string|\[|<", m + n):
            return False
        is_typed = re.match(r"(const |final )?(int|long)\b", m)
        return not is_typed or _NESTED_LIST.search(puddles) is not None


_UNKNOWN = Signature("", ("*",))


def loosely(call: Call) -> str:
    """Return a pattern for a name in any style of capitals and underscores, singular or plural."""
    parts = re.split(r"(?=[A-Z])", call.name)
    return "(?i:" + "_?".join(re.sub("s$", "s?", part) for part in parts) + ")"


def signatures(code: str, name: str = ANY_NAME) -> list[Signature]:
    """Return each definition of a function, in code that has no comments. `name` is a pattern."""
    before = _BEFORE_PARAMETERS.replace("NAME", f"({name})")
    if re.fullmatch(name, PROGRAMMERS.function.name):  # a nameless export is taken for that one
        before += _OR_NAMELESS
    found = [_read_parameters(code, start) for start in re.finditer(before, code)]
    others = re.finditer(_WITHOUT_PARAMETERS.replace("NAME", f"(?:{name})"), code)
    return found + [_UNKNOWN for _ in others]


def all_functions(code: str) -> list[Signature]:
    """Return the functions of any name that are written out, with brackets and a body."""
    found = []
    for start in re.finditer(_BEFORE_PARAMETERS.replace("NAME", r"(\w+)"), code):
        function = _read_parameters(code, start)
        has_body = _FUNCTION_KEYWORD.search(start[0]) or _BODY_STARTS.match(code, function.end)
        if has_body and function.is_written_out and function.name not in _STATEMENTS:
            found.append(function)
    return found


def _read_parameters(code: str, start: re.Match[str]) -> Signature:
    header = code[start.end() : start.end() + LONGEST_HEADER]
    is_bracketed = start[0].endswith("(")
    if is_bracketed and re.match(r"\s*(\(|function\b|lambda\b|[\w$]+\s*=>)", header):
        return _UNKNOWN  # the bracket opens an expression that makes the function
    closers = ")" if is_bracketed else ":="  # or else it is a lambda or a bare arrow
    parameters, depth = [""], 0
    for character in header:
        if depth == 0 and character in closers:
            break
        if depth == 0 and character == ",":
            parameters.append("")
            continue
        if character in "([{<":
            depth += 1
        elif character in ")]}>":
            depth -= 1
        parameters[-1] += character
    end = start.end() + len(",".join(parameters))
    name = next(filter(None, start.groups()), PROGRAMMERS.function.name)
    return Signature(name, tuple(filter(None, map(str.strip, parameters))), code, end)
