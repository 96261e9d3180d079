"""The page's modules need nothing that a browser's Python lacks."""

import subprocess
import sys

WITHOUT_THEM = """
import sys
sys.modules.update(dict.fromkeys(["rich", "psutil", "PIL", "numba", "numpy", "gmpy2", "resvg_py"]))
from puddlepath import Grid, draw, explain
from puddlepath.web import lesson, replay
grid = Grid(20, 20, [(2, 2)])
print(lesson.lesson_data(grid, "memo", 0, "en")["runs"][1]["id"], draw(explain(grid))._repr_svg_()[:4])
"""


def test_the_lesson_and_its_picture_need_only_pygments():
    run = subprocess.run([sys.executable, "-c", WITHOUT_THEM], capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("memo <svg\n", "")
