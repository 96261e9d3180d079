"""The engines: each is one file, which says what it serves, what it costs and how it runs.

The costs are times measured on one machine. Only their ratios decide a plan, and
`benchmarks/planner.py` tests those.
"""

from puddlepath.counting.engines import factorials, pairs, rows, sweep, wavefront, whole

# Quickest to start first, so that the planner can stop early on a small job.
ENGINES = (
    rows.ENGINE,
    whole.ENGINE,
    wavefront.ENGINE,
    factorials.ENGINE,
    pairs.ENGINE,
    sweep.ENGINE,
)
