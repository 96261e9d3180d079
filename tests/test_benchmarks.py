"""The benchmarks are too slow to run here, but each must at least load."""

import subprocess
import sys
from pathlib import Path

LOAD_EACH = """
import importlib, run
for part, module in run.PARTS.items():
    getattr(importlib.import_module(module), part)
"""


def test_every_part_loads():
    folder = Path(__file__).parents[1] / "benchmarks"
    done = subprocess.run(
        [sys.executable, "-c", LOAD_EACH], cwd=folder, capture_output=True, text=True, check=False
    )
    assert (done.returncode, done.stderr) == (0, "")
