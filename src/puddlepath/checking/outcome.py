"""How a solution's run on one case ended."""

from dataclasses import dataclass

from puddlepath.checking.cases import Case


@dataclass(frozen=True)
class Outcome:
    """How one case ended: as a harness's KIND, or "slow" or "stuck" if it had to be stopped."""

    kind: str
    text: str = ""
    seconds: float = 0
    line: int = 0

    @property
    def number(self) -> int | None:
        """The result, if it is a whole number."""
        return int(self.text) if self.kind == "number" else None

    @property
    def returned(self) -> bool:
        """Whether the solution gave a result of any type."""
        return self.kind in ("number", "other")

    @property
    def exhausted(self) -> bool:
        """Whether the solution ran out of time or memory."""
        return self.kind in ("slow", "stuck", "memory")

    def verdict(self, case: Case) -> str:
        """Judge this outcome."""
        if self.returned:
            return "pass" if self.number == case.expected else "wrong"
        return {"slow": "slow", "stuck": "slow", "memory": "memory"}.get(self.kind, "crash")


Results = dict[Case, Outcome]
