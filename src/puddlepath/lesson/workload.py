"""How much work each method does on a grid."""

from puddlepath.grid import Grid, exact_rows
from puddlepath.lesson.methods import METHODS
from puddlepath.lesson.state import replay


def work(grid: Grid) -> dict[str, int]:
    """Return each method's calls or filled cells. Brute force's are computed, not run."""
    counted = {
        method.id: replay(method.run(grid)[0]).work
        for method in METHODS.values()
        if not method.revisits
    }
    # A method that remembers nothing enters a cell once for each route from home to it.
    visits = sum(sum(row) for row in exact_rows(grid))
    return {name: counted.get(name, visits) for name in METHODS}
