"""One right solution in each language, with room for more code."""

import glob
import json
import re
from contextlib import contextmanager
from pathlib import Path

from naive import need

from puddlepath.hosts.native.host import NativeHost
from puddlepath.languages import BY_SUFFIX
from puddlepath.problems import PROGRAMMERS
from puddlepath.running.check import check_submission
from puddlepath.running.runner import Runner
from puddlepath.submission.settings import valid_settings
from puddlepath.submission.submission import from_file

PYTHON = """\
def solution(m, n, puddles):
    INSIDE
    row = [0, 1] + [0] * m
    for y in range(1, n + 1):
        for x in range(1, m + 1):
            row[x] = 0 if [x, y] in puddles else (row[x] + row[x - 1]) % 1000000007
    return row[m]
"""
JAVASCRIPT = """\
function solution(m, n, puddles) {
  INSIDE
  const row = Array(m + 1).fill(0)
  row[1] = 1
  for (y = 1; y <= n; y++)
    for (x = 1; x <= m; x++)
      row[x] = puddles.some((p) => p[0] == x && p[1] == y) ? 0 : (row[x] + row[x - 1]) % 1000000007
  return row[m]
}
"""
JAVA = """\
class Solution { static int[][] ways = new int[101][101]; public int solution(int m, int n, int[][] puddles) throws Exception {
    INSIDE
    ways[0][1]++;
    for (int[] p : puddles) ways[p[1]][p[0]] = -1;
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= m; x++)
            ways[y][x] = ways[y][x] < 0 ? 0 : (ways[y - 1][x] + ways[y][x - 1]) % 1000000007;
    return ways[n][m];
}
}
"""
CPP = """\
#include <vector>
#include <cstdio>
#include <cstdlib>
using namespace std;
int map[101][101];
int solution(int m, int n, vector<vector<int>> puddles) {
    INSIDE
    map[0][1]++;
    for (auto p : puddles) map[p[1]][p[0]] = -1;
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= m; x++)
            map[y][x] = map[y][x] < 0 ? 0 : (map[y - 1][x] + map[y][x - 1]) % 1000000007;
    return map[n][m];
}
"""
FORGETS_HOME = """\
def solution(garo, sero, water):
    t = [[0] * (garo + 1) for _ in range(sero + 1)]
    for i in range(1, sero + 1):
        for j in range(1, garo + 1):
            if [j, i] not in water:
                t[i][j] += t[i - 1][j] + t[i][j - 1]
    return t[sero][garo]
"""
SOURCES = {"py": PYTHON, "js": JAVASCRIPT, "java": JAVA, "cpp": CPP}
TOOLS = {"java": ["javac"], "cpp": ["g++", "clang++"], "js": ["node"]}


def need_tools(language):
    if language in TOOLS:
        need(*TOOLS[language])


def source(language, inside="", before="", after=""):
    return before + SOURCES[language].replace("INSIDE", inside) + after


class SlowHost(NativeHost):
    """Its clock leaps, so a check runs the core in full, and next to none of the extra cases."""

    now = 0

    def clock(self):
        self.now += 99
        return self.now


class PatientHost(NativeHost):
    """Its clock stands still, so a check runs every case, however busy the machine."""

    def clock(self):
        return 0


def check_on(host, file, time_limit=None, problem=None):
    settings = valid_settings(time_limit, problem, None)
    return check_submission(from_file(str(file), settings), host)


@contextmanager
def built(suffix, text, problem=PROGRAMMERS, time_limit=1):
    """Give the runner of a source, with the notes on loading it."""
    need_tools(suffix)
    with Runner(NativeHost(), BY_SUFFIX[f".{suffix}"], text, problem, time_limit) as runner:
        loaded = runner.prepare()
        troubles = [each.as_note(function_is_right=True) for each in loaded.failed]
        runner.notes = [*loaded.artifact.staged.notes, *troubles]
        yield runner


def checked(folder, language, text, encoding="utf-8", **settings):
    """Check a file with an awkward name on the core of the cases, and make sure that it is left as it was."""
    need_tools(language)
    file, data = folder / f"[DP] 등굣길 (1).{language}", text.encode(encoding)
    file.write_bytes(data)
    report = check_on(SlowHost(), file, **settings)
    assert file.read_bytes() == data
    return report


def notebook(*cells, language="python"):
    """Write a notebook. A cell that begins with # is Markdown."""
    listed = [
        {"cell_type": "markdown" if text.startswith("#") else "code", "source": text.splitlines(True)}
        for text in cells
    ]  # fmt: skip
    return json.dumps({"cells": listed, "metadata": {"kernelspec": {"language": language}}})


def started_solutions(temporary):
    """Return the ids of the processes that have left a file "started-ID" in their scratch folder."""
    marks = glob.glob("puddlepath-*/scratch/started-*", root_dir=temporary)
    return [int(mark.rpartition("-")[2]) for mark in marks]


def solutions_in(*folders):
    return sorted(
        f for name in folders for f in Path(__file__).parent.glob(f"solutions/{name}/*.*")
    )


SOLUTIONS = solutions_in("python", "java", "cpp", "javascript")  # those to Programmers' problem


def expectation(file):
    """Return the verdict and the mistake that a file in tests/solutions names on its first line."""
    verdict, *mistake = file.read_text("utf-8").split("\n")[0].split("expect:")[1].split()
    return verdict, mistake[0] if mistake else None


def with_types(script):
    """Write JavaScript as TypeScript, on the same lines."""
    script = re.sub(r"\b(const|let|var) (\w+) =", r"\1 \2: any =", script)
    script = re.sub(r"new (Map|Set)\(", r"new \1<any>(", script)
    script = re.sub(r"(\w+\[[^][]+\])\[", r"\1![", script)

    def typed(header):
        return f"{header[1]}({re.sub(r'[a-zA-Z]+', lambda name: name[0] + ': any', header[2])}): any{header[3]}"

    return re.sub(r"(function \w+|= )\(([a-zA-Z, ]*)\)( \{| =>)", typed, script)
