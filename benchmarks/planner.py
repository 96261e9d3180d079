"""The planner against the best forced method, start-up included."""

from itertools import product

from measure import cells_file, command, duration, map_file, row, table

from puddlepath import MOD, machine, parse
from puddlepath.counting import costs

LISTS = [(100, 10), (1000, 30), (1000, 1000), (3000, 300), (3000, 3000), (10**4, 300),
         (10**4, 3000), (3 * 10**4, 10**4), (10**5, 30), (10**5, 1000), (10**5, 30_000),
         (10**6, 100), (10**6, 3000)]  # fmt: skip
MAPS = [(300, 0.1), (1000, 0.1), (2000, 0.2), (3000, 0.00001), (3000, 0.01), (5000, 0.1)]
MODULI = {str(MOD): MOD, "10007": 10007, "2^61-1": 2**61 - 1, "10^30": 10**30, "none": None}
PATIENCE = 6  # seconds; a method that is estimated past this is not tried


def planner():
    files = [cells_file(side, side, k) for side, k in LISTS] + [map_file(*shape) for shape in MAPS]
    misses = []
    for file, (name, mod) in product(files, MODULI.items()):
        grid = parse(file.read_text())
        job = costs.Job(
            grid.width,
            grid.height,
            len(grid.puddles),
            "map" in file.name,
            mod,
            machine.threads(None),
        )
        methods = {plan.method for plan in costs.plans(job) if plan.seconds < PATIENCE}
        if len(methods) < 2:
            continue
        flags = ["--mod", mod] if mod else ["--exact"]
        runs = {
            m: command("count", file, *flags, "--method", m, times=2) for m in ["auto", *methods]
        }
        assert len({run.result for run in runs.values()}) == 1
        auto = runs.pop("auto").seconds
        fastest, method = min((run.seconds, method) for method, run in runs.items())
        work = f"{grid.width:,}×{grid.height:,}, {job.puddles:,} puddles, modulus {name}"
        misses.append((auto / fastest, work, duration(auto), f"`{method}`, {duration(fastest)}"))
    table(
        f"The planner's worst misses in {len(misses)} jobs", "Job", "`auto`", "Best forced", "Ratio"
    )
    for ratio, *cells in sorted(misses, reverse=True)[:3]:
        row(*cells, f"{ratio:.2f}×")
