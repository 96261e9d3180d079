"""TypeScript gets what the same code gets without its types."""

import re
import subprocess
from pathlib import Path

import pytest
from naive import need
from samples import SOLUTIONS, SlowHost, check_on, expectation, need_tools, with_types

from puddlepath import ToolchainError, check_code
from puddlepath.hosts.native.host import NativeHost
from puddlepath.languages.typescript.blanking import without_types
from puddlepath.submission.recognition import recognise

SCRIPTS = [file for file in SOLUTIONS if file.suffix == ".js"]
HEADER = "function solution(m: number, n: number, puddles: number[][]): number {\n"


def summary(report):
    return report.verdict, [(found.id, found.lines) for found in report.mistakes]


def pytest_generate_tests(metafunc):
    if "file" in metafunc.fixturenames:
        files = SCRIPTS if metafunc.config.getoption("every_solution") else SCRIPTS[::5]
        metafunc.parametrize("file", files, ids=lambda file: file.name)


@pytest.mark.sampled
def test_types_change_no_verdict_name_or_line_and_a_patch_keeps_them(cli, file):
    need_tools("js")
    typed = with_types(file.read_text("utf-8"))
    Path("a.ts").write_text(typed, "utf-8")
    plain, report = (check_on(SlowHost(), each, time_limit=0.5) for each in (file, Path("a.ts")))
    assert summary(report) == summary(plain) and report.verdict == expectation(file)[0]
    assert (report.language, recognise(typed).id) == ("typescript", "typescript")
    if report.verdict == "slow" or not any(found.confirmed for found in plain.mistakes):
        return
    assert bool(report.where and report.where.table) == bool(plain.where and plain.where.table)
    cli("check", "a.ts", "-o", "fix.patch")
    subprocess.run([need("git"), "apply", "fix.patch"], check=True)
    mended = Path("a.ts").read_text("utf-8")
    assert mended != typed and mended.count(": any") >= typed.count(": any")


@pytest.mark.parametrize(
    "marked",  # what stands «so» is blanked
    [
        "const dp«: number[][]» = new Array«<number[]>»(n)«!»; // 표: any",
        "const\xa0a«:\xa0number»\xa0=\xa01;",
        "let a = 1« as unknown as number[]», b«!: string»;",
        "function f«<T>»(a«?: T», ...b«: T[]»)«: a is T» { return a« satisfies T»; }",
        "«type Cell = [\n  number, number];»\n«export interface A { x: number }»\nlet type = 1;",
        "«import type { A } from 'a';»«declare const b: A;»«function f(a: A): void;»",
        "«abstract» class A «implements B» { «private» «readonly» x«?: number» = 1; «public» f()«: void» {} }",
        "const f = (a«: number»)«: number» => a < 1 ? b : c > 2;",
        "try {} catch (error«: unknown») { a = b ? { c: d } : e?.[0]«!»; }",
    ],
)
def test_only_the_types_go_and_all_else_keeps_its_place(marked):
    expected = re.sub("«(.*?)»", lambda found: re.sub(".", " ", found[1]), marked, flags=re.S)
    assert without_types(re.sub("[«»]", "", marked), NativeHost().parser) == expected


@pytest.mark.parametrize("line", ["enum Mark { Wet }", "class A { constructor(private x: number) {} }", "namespace A { export const b = 1 }"])  # fmt: skip
def test_what_is_more_than_a_type_gets_no_verdict(line):
    with pytest.raises(ToolchainError, match="line 2 has more than a type"):
        check_code(f"\n{line}\n{HEADER}  return 1;\n}}\n")


@pytest.mark.slow
def test_a_fix_leaves_an_assertion_with_its_value():
    need_tools("js")
    body = """  const dp = Array.from({ length: n + 1 }, () => Array(m + 1).fill(0));
  dp[0]![1] = 1;
  for (let y = 1; y <= n; y++)
    for (let x = 1; x <= m; x++)
      if (!puddles.some((p) => p[0] === x && p[1] === y)) dp[y]![x] = dp[y - 1]![x]! + dp[y]![x - 1]!;
  return dp[n]![m]!;
"""
    report = check_code(f"{HEADER}{body}}}\n", fix=True)
    assert "(dp[y - 1]![x]! + dp[y]![x - 1]!) % 1000000007;" in report.fix.code


def test_in_a_folder_the_refusal_names_its_file(cli):
    for name in "a.ts", "b.ts":
        Path(name).write_text(f"enum Mark {{ Wet }}\n{HEADER}  return 1;\n}}\n")
    said = cli("check", "a.ts", "b.ts").err
    assert "a.ts: no verdict" in said and "b.ts: no verdict" in said


def test_a_typo_is_found_on_its_own_line():
    need_tools("js")
    report = check_code(f"{HEADER}  let a: number = 1;\n  return a +* 2;\n}}\n")
    assert (report.verdict, report.mistakes[0].lines) == ("build-error", [3])


@pytest.mark.slow
def test_leetcode_and_a_program():
    need_tools("js")
    function = "function uniquePaths(m: number, n: number): number {\n  return m * n;\n};"
    program = (SOLUTIONS[0].parents[1] / "cses-1638" / "border_readline.js").read_text("utf-8")
    assert check_code(function).problem == "leetcode-62"
    report = check_code(with_types(program), problem="cses-1638", language="typescript")
    assert report.mistake == "border-past-puddle"
