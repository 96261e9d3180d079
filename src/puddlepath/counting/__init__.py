"""Count a grid's routes by the cheapest engine that can serve."""

from puddlepath.counting.counter import count, solution

__all__ = ["count", "solution"]
