"""The page in a real browser, both ways: from `puddlepath serve`, and as static files."""

import gzip
import json
import re
import subprocess
import sys

import pytest
from browsing import (
    ROOT,
    assert_usable,
    build_site,
    check,
    hosting,
    new_tab,
    paste,
    serving,
)
from naive import exact
from PIL import Image
from playwright.sync_api import expect
from samples import expectation, need_tools, solutions_in, source, with_types

from puddlepath import Grid, draw, explain, messages
from puddlepath.messages import page as words
from puddlepath.problems import PROBLEMS
from puddlepath.web import shell

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SWAPPED = (shell.HERE / "examples" / "sample_only.py.txt").read_text("utf-8")
RUNNABLE = [
    file
    for file in solutions_in("python", "javascript", "cpp", "leetcode-62", "leetcode-63")
    if file.suffix in (".py", ".js", ".cpp") and "numpy" not in file.read_text("utf-8")
]
SAMPLE = {
    "out_of_bounds_debug_print.py",
    "start_overwritten_padded.js",
    "stale_state_global_memo.js",
    "swapped_xy_vector.cpp",
    "marker_leak_two.cpp",
}


def pytest_generate_tests(metafunc):
    if "file" in metafunc.fixturenames:
        every = metafunc.config.getoption("every_solution")
        files = [file for file in RUNNABLE if every or file.name in SAMPLE]
        metafunc.parametrize("file", files, ids=lambda file: f"{file.parent.name}/{file.name}")


@pytest.fixture(scope="module")
def address():
    with serving() as (_, address):
        yield address


@pytest.fixture
def visit(browser, address):
    tabs = []

    def open_page(link="", before="", **settings):
        tabs.append(tab := new_tab(browser, **settings))
        tab.add_init_script(before)
        tab.goto(address + link)
        return tab

    yield open_page
    for tab in tabs:
        tab.close()
        assert tab.errors == []


@pytest.fixture
def served(visit):
    return visit()


@pytest.fixture(scope="module")
def static_tab(browser, site):
    """One tab for all the tests, since Pyodide takes seconds to load."""
    with hosting(site.parents[1]) as (host, paths):
        tab = new_tab(browser)
        tab.home, tab.paths, tab.requested = f"{host}some/path/", paths, []
        tab.on("request", lambda request: tab.requested.append(request.url))
        tab.goto(tab.home)
        yield tab


@pytest.fixture
def static(static_tab):
    static_tab.select_option("#problem", "")
    yield static_tab
    assert static_tab.errors == []
    assert [path for path in static_tab.paths if not path.startswith("/some/path/")] == []
    inside = (static_tab.home, "blob:", "data:")
    assert [url for url in static_tab.requested if not url.startswith(inside)] == []


@pytest.fixture(params=["served", pytest.param("static", marks=pytest.mark.slow)])
def either(request):
    return request.getfixturevalue(request.param)


def cell(x, y):
    return f'[data-at="{x},{y}"]'


def clipboard(tab):
    return tab.evaluate("navigator.clipboard.readText()")


# Both ways


def test_from_paste_to_fix_to_pass(either):
    tab = either
    assert check(tab, SWAPPED) == ("wrong", "swapped-xy")
    expect(tab.locator("#language option:checked")).to_contain_text("Python")
    expect(tab.locator("#editor .lit")).to_have_text("if [i, j] in puddles:")
    theirs, right = tab.locator("#report td.is-wrong"), tab.locator("#report .should-be")
    assert theirs.inner_text() != right.inner_text()
    expect(tab.locator("#replay td.wrong.current .value")).to_have_text(theirs.inner_text())

    tab.click("text=Copy the test")
    m, n, puddles = json.loads(f"[{clipboard(tab)}]")
    tab.click("text=Open this grid in Learn")
    expect(tab.locator("#total")).to_have_text(str(exact(Grid(m, n, puddles))))
    expect(tab.locator("#field [data-at]")).to_have_count(m * n)
    tab.go_back()

    assert check(tab, SWAPPED.replace("[i, j]", "[j, i]")) == ("pass", None)
    expect(tab.locator("#replay")).to_be_hidden()


@pytest.mark.slow
def test_typescript_is_recognised_and_its_fix_keeps_the_types(either):
    tab = either
    typed = with_types((ROOT / "tests/solutions/javascript/swapped_xy_some.js").read_text("utf-8"))
    assert check(tab, typed) == ("wrong", "swapped-xy")
    expect(tab.locator("#language option:checked")).to_contain_text("TypeScript")
    expect(tab.locator("#replay td.wrong").first).to_be_visible()
    tab.click("text=Show a fix")
    tab.click("text=Apply, and check again")
    expect(tab.locator("#report")).to_have_attribute("data-verdict", "pass")
    assert tab.input_value("#code").count(": any") == typed.count(": any")


@pytest.mark.slow
def test_a_failure_is_told_before_its_cause(either):
    paste(either, (ROOT / "tests/solutions/javascript/no_memo_recursion.js").read_text("utf-8"))
    either.click("#run")
    expect(either.locator("#doing")).to_contain_text("It fails")
    expect(either.locator("#report")).to_be_visible()


@pytest.mark.slow
def test_an_endless_loop_a_memory_hog_and_stop(either):
    tab = either
    endless = "function solution(m, n, puddles) { while (true); }"
    paste(tab, endless)
    tab.click("#run")
    expect(tab.locator("#doing")).to_have_text(words.RUNNING.en)
    tab.click("#stop")
    expect(tab.locator("#code-notice")).to_have_text(words.STOPPED.en)
    expect(tab.locator("#code")).to_have_value(endless)

    hog = source("py", inside="if m * n == 10_000: held = [bytes(1) * 2**30 for _ in range(9)]")
    assert check(tab, hog) in [("memory", None), ("slow", None)]
    assert check(tab, endless) == ("slow", None)


# The static site


@pytest.mark.sampled
@pytest.mark.slow
def test_the_static_page_agrees_with_the_command(static, file):
    assert check(static, file.read_text("utf-8")) == expectation(file)


@pytest.mark.slow
def test_a_solution_reaches_no_server_and_no_storage(static):
    """It tries the test's own host, which would log the path."""
    tries = f"""
        const tries = [() => indexedDB.open("a"), () => {{
            const request = new XMLHttpRequest();
            request.open("GET", "{static.home}reached", false);
            request.send();
        }}];
        import("{static.home}reached.js").catch(() => {{}});
        throw new Error(tries.map((it) => {{ try {{ it(); return "done"; }} catch {{ return "refused"; }} }}));
    """
    assert check(static, f"function solution(m, n, puddles) {{ {tries} }}")[0] == "crash"
    expect(static.locator("#report")).to_contain_text("Error: refused,refused")
    assert [path for path in static.paths if "reached" in path] == []
    static.requested[:] = [url for url in static.requested if "reached" not in url]


@pytest.mark.slow
def test_what_a_browser_cannot_run_is_not_blamed(static):
    program = (ROOT / "tests/solutions/cses-1638/right_top_level.py").read_text("utf-8")
    for code, problem, cause in [
        (source("java"), "", "Java needs a compiler"),
        (source("py", before="import numpy\n"), "", "no module named numpy"),
        (program, "cses-1638", "reads standard input"),
    ]:
        static.select_option("#problem", problem)
        assert check(static, code) == ("not-run", None)
        expect(static.locator("#report")).to_contain_text(cause)
        expect(static.locator("#report pre")).to_contain_text("puddlepath serve")
        expect(static.locator("#report .tests button").first).to_be_visible()
    static.select_option("#problem", "")
    assert check(static, program) == words.CHOOSE_PROBLEM.en


@pytest.mark.slow
def test_a_syntax_error_has_its_line_in_the_static_page(static):
    assert (
        check(static, "function solution(m, n, puddles) {\n  return 1 +* 2;\n}\n")[0]
        == "build-error"
    )
    expect(static.locator("#report")).to_contain_text("Line 2: SyntaxError")


@pytest.mark.slow
def test_a_failed_download_is_told_and_an_older_browser_still_checks(browser, site):
    """Older browsers cannot suspend WebAssembly."""
    with hosting(site) as (host, _), new_tab(browser) as tab:
        older = "delete WebAssembly.Suspending; delete WebAssembly.promising;"
        engine = older + (site / "standalone" / "engine.js").read_text("utf-8")
        tab.route(
            "**/engine.js", lambda it: it.fulfill(body=engine, content_type="text/javascript")
        )
        tab.route("**/*.wasm", lambda it: it.abort())
        tab.goto(host)
        wrong = "function solution(m, n, puddles) { return 4; }"
        assert check(tab, wrong) == words.NO_PYTHON.en
        tab.unroute("**/*.wasm")
        assert check(tab, wrong) == ("wrong", "constant")


@pytest.mark.slow
def test_the_site_is_small(site):
    files = [file for file in site.rglob("*") if file.is_file()]
    usual = [file for file in files if not re.search("cpp|typescript", file.parent.name)]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in usual) < 9_000_000
    assert max(file.stat().st_size for file in files) < 100_000_000  # as GitHub Pages demands


@pytest.mark.slow
def test_the_compiler_is_announced_fetched_only_for_cpp_and_kept(browser, site):
    right = source("cpp", inside="long wide = 1L << 40; if (!(wide >> 40)) return -1;")
    with hosting(site) as (host, paths), new_tab(browser) as tab:
        tab.goto(host)
        assert check(tab, SWAPPED) == ("wrong", "swapped-xy")
        paste(tab, right)
        expect(tab.locator("#compiler-notice")).to_contain_text(re.compile(r"\d\d MB"))
        assert [path for path in paths if re.search("cpp|tree-sitter", path)] == []

        tab.route("**/*.gzip?*", lambda request: None)  # it never answers
        tab.click("#run")
        expect(tab.locator("#doing")).to_contain_text("Downloading the C++ compiler")
        tab.click("#stop")
        tab.route("**/*.gzip?*", lambda request: request.fulfill(body="not a compiler"))
        assert check(tab, right) == words.NO_COMPILER.en
        tab.unroute("**/*.gzip?*")
        assert check(tab, right) == ("pass", None)

        tab.reload()
        paths.clear()
        assert check(tab, source("cpp", inside="try { throw 1; } catch (int) {}")) == (
            "not-run",
            None,
        )
        expect(tab.locator("#report")).to_contain_text("exceptions")
        assert check(tab, source("cpp", inside="int a = 1"))[0] == "build-error"
        assert [path for path in paths if "gzip" in path] == []


@pytest.mark.slow
def test_a_site_can_leave_the_compiler_out(browser, tmp_path):
    build_site(tmp_path / "site", "--no-cpp", "--source", "http://127.0.0.1/source")
    assert not (tmp_path / "site" / "cpp").exists()
    with hosting(tmp_path / "site") as (host, _), new_tab(browser) as tab:
        tab.goto(host)
        assert check(tab, source("cpp")) == ("not-run", None)
        expect(tab.locator("#report a")).to_have_attribute("href", "http://127.0.0.1/source")


def test_a_folder_of_other_files_is_never_replaced(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    command = [sys.executable, ROOT / "scripts" / "site", tmp_path]
    assert "holds other files" in subprocess.run(command, capture_output=True, text=True).stderr
    assert (tmp_path / "index.html").read_text() == "mine"


# The page itself, which is the same both ways


@pytest.mark.slow
def test_compiled_code_and_its_prints_stay_text(served):
    need_tools("cpp")
    markup = "<img src=x onerror=alert(1)>"
    code = source("cpp", inside=f'puts("{markup}"); return 7; // {markup}')
    assert check(served, code)[0] == "wrong"
    expect(served.locator("#report")).to_contain_text(markup)
    assert served.locator("main img").count() == 0
    assert served.locator("#problem option").count() == 1 + len(PROBLEMS)


@pytest.mark.slow
def test_bad_input_is_told_beside_the_editor_and_loses_no_code(served, tmp_path):
    tab = served
    expect(tab).not_to_have_url(re.compile("token"))
    assert check(tab, " \n") == words.NO_CODE.en
    assert "not a solution" in check(tab, "Why does my code fail?")

    huge_paste = """() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", "x".repeat(10 << 20));
        const event = new ClipboardEvent("paste", { clipboardData, cancelable: true, bubbles: true });
        return document.querySelector(".cm-content").dispatchEvent(event);
    }"""
    assert tab.evaluate(huge_paste) is False
    expect(tab.locator("#code-notice")).to_contain_text("more than 1 MB")

    (file := tmp_path / "풀이.py").write_bytes(
        "# 등굣길 풀이\r\n".encode("cp949") + SWAPPED.encode()
    )
    tab.set_input_files("#file", file)
    expect(tab.locator("#code")).to_have_value("# 등굣길 풀이\n" + SWAPPED)
    tab.reload()
    expect(tab.locator("#code")).to_have_value("# 등굣길 풀이\n" + SWAPPED)
    tab.click("#restore")
    expect(tab.locator("#code")).to_have_value("Why does my code fail?")


@pytest.mark.slow
def test_a_report_on_other_code_does_not_come_back(served):
    for nothing in "", "Why does my code fail?":
        assert check(served, SWAPPED) == ("wrong", "swapped-xy")
        check(served, nothing)
        expect(served.locator("#welcome")).to_be_visible()


@pytest.mark.parametrize("answer", ["0", "len(grid) * 77 + len(grid[0])"])
@pytest.mark.slow
def test_a_report_speaks_of_no_command_and_no_absent_puddle(served, answer):
    code = f"class Solution:\n  def uniquePathsWithObstacles(self, grid): return {answer}"
    assert check(served, code)[0] == "wrong"
    report = served.inner_text("#report")
    assert "[[0]]" in report and "Compare with a right solution" in report
    assert "puddlepath explain" not in report and "A puddle here" not in report


def test_learn_on_a_phone_shows_the_grid_that_it_has(visit):
    tab = visit("#v=1&grid=30x30", **PHONE)
    expect(tab.locator("#field.scrolls")).to_be_visible()
    tab.fill("#height", "500")
    tab.keyboard.press("Enter")
    expect(tab.locator("#height")).to_have_value("30")
    tab.fill("#grid-text", "...\n.#.\n...")
    tab.locator("#paste").evaluate("form => form.scrollIntoView()")
    tab.tap("text=Draw it")
    expect(tab.locator(cell(1, 1))).to_be_in_viewport()


@pytest.mark.slow
def test_a_korean_phone_in_the_dark_with_storage_blocked(visit):
    blocked = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"
    tab = visit(before=blocked, locale="ko-KR", color_scheme="dark", **PHONE)
    tab.tap(".example >> nth=1")
    expect(tab.locator("#report h2")).to_have_text("오답")
    expect(tab.locator("#report h2")).to_be_in_viewport()
    expect(tab.locator("#draft-notice")).to_have_text(words.NOT_SAVED.ko)
    assert_usable(tab)
    tab.tap("#lang")
    expect(tab.locator("#report")).to_contain_text("Right answer")
    expect(tab.locator("#replay .play")).to_have_text("Play")


@pytest.mark.slow
def test_learn_follows_the_grid(visit):
    tab = visit("#v=1&grid=4x3&puddles=9.9&method=nonsense")
    expect(tab.locator("#link-notice")).to_contain_text("(puddles, method)")
    total = tab.locator("#total")
    expect(total).to_have_text("4")
    tab.click(cell(2, 2))
    expect(total).to_have_text("10")
    tab.keyboard.press("ArrowRight")
    tab.keyboard.press("Space")
    tab.get_by_label("Rows: one more").click()
    grid = Grid(4, 4, [(3, 2)])
    expect(tab.locator(cell(4, 4))).to_have_text(str(exact(grid)))
    with tab.expect_download() as svg:
        tab.click("#svg")
    assert svg.value.path().read_text("utf-8") == draw(explain(grid), lang="en")._repr_svg_()
    with tab.expect_download() as png:
        tab.click("#png")
    assert len(Image.open(png.value.path()).getcolors(1 << 16)) > 9

    tab.click("#views [value=heat]")
    expect(tab.locator(cell(1, 1))).to_have_text("100%")
    assert_usable(tab)
    tab.click("#views [value=routes]")
    expect(tab.locator("#field polyline").first).to_be_attached()
    expect(tab.locator("#lesson-player .about")).to_contain_text("4×4")
    tab.click("#lesson-player [value=bfs]")
    tab.click("#lesson-player .forward")
    tab.click("#copy-link")
    link = "/#v=1&grid=4x4&puddles=3.2&view=routes&method=bfs&step=1&code=python&lang=en"
    assert clipboard(tab).endswith(link) and "token" not in clipboard(tab)

    for text, shown in ("1000 1000", "draws up to 100×100"), ("hello", "hello"):
        tab.fill("#grid-text", text)
        tab.click("text=Draw it")
        expect(tab.locator("#grid-notice")).to_contain_text(shown)
    tab.fill("#grid-text", "...\n.#.\n...")
    tab.click("text=Draw it")
    expect(total).to_have_text("2")


def test_the_scripts_name_only_messages_that_exist():
    files = [
        *shell.HERE.glob("app/*.js"),
        *shell.HERE.glob("standalone/*.js"),
        shell.HERE / "index.html",
    ]
    text = "".join(file.read_text("utf-8") for file in files)
    named = set(re.findall(r'"([A-Z][A-Z_]{2,})"', text)) - {"GET", "POST", "PUDDLE"}
    assert named <= {name for name, m in vars(words).items() if isinstance(m, messages.Message)}


# The editor

TWO_MISTAKES = (ROOT / "tests" / "attempts" / "swap_and_marker.py").read_text("utf-8")
MINE = "def solution(m, n, puddles):\n    return 'mine'\n"


def assert_code(tab, code):
    expect(tab.locator("#code")).to_have_value(code)


def test_typing_indents_and_tab_stays_in_the_editor(served):
    tab = served
    tab.click(".cm-content")
    tab.keyboard.type("def f(a):\nif a:\nb")
    tab.keyboard.press("Shift+Tab")
    tab.keyboard.press("Control+a")
    tab.keyboard.press("Tab")
    tab.keyboard.press("Control+End")
    session = tab.context.new_cdp_session(tab)
    for syllable in "ㅎ", "하", "한":
        session.send(
            "Input.imeSetComposition", {"text": syllable, "selectionStart": 1, "selectionEnd": 1}
        )
    session.send("Input.insertText", {"text": "한"})
    assert_code(tab, "    def f(a):\n        if a:\n        b한")
    expect(tab.locator("#problem")).to_have_value("")
    expect(tab.locator(".tok-keyword").first).to_have_text("def")


def test_an_example_is_one_step_of_undo(served):
    tab = served
    paste(tab, MINE)
    tab.click(".example >> nth=0")
    tab.click(".cm-content")
    tab.keyboard.press("Control+z")
    assert_code(tab, MINE)


@pytest.mark.slow
def test_every_mistake_its_lines_and_the_fix(either):
    tab = either
    assert check(tab, TWO_MISTAKES) == ("wrong", "swapped-xy")
    expect(tab.locator(".overview li")).to_have_count(2)
    expect(tab.locator(".diff")).to_have_count(0)
    tab.click("text=Show a fix")
    expect(tab.locator(".diff ins").first).to_contain_text("dp[y][x] = -1")
    assert_usable(tab)
    tab.click("text=Apply, and check again")
    expect(tab.locator("#report .mended")).to_have_count(2)
    tab.click(".cm-content")
    tab.keyboard.press("Control+z")
    assert_code(tab, TWO_MISTAKES)


@pytest.mark.slow
def test_marks_and_jumps_follow_edits_and_an_old_report_says_so(served):
    tab = served
    check(tab, TWO_MISTAKES)
    tab.click(".cm-content")
    tab.keyboard.press("Control+Home")
    tab.keyboard.type("# one\n# two\n")
    expect(tab.locator(".verdict .if-edited")).to_be_visible()
    expect(tab.locator("text=Show a fix")).to_be_disabled()
    expect(tab.locator("#editor .lit").first).to_have_text("dp[x][y] = -1")
    tab.click(".overview button >> nth=0")
    for _ in "dp[x][y]":
        tab.keyboard.press("Delete")
    tab.keyboard.insert_text("dp[y][x]")
    for _ in range(3):
        tab.keyboard.press("Control+Enter")
    expect(tab.locator("#report .mended")).to_contain_text("x and y are swapped")
    expect(tab.locator("#report .left")).to_contain_text("a marker")


@pytest.mark.slow
def test_errors_have_their_lines_and_the_right_cause(static):
    tab = static
    assert (
        check(tab, "def solution(m, n, puddles):\n    a = 1\n    return 1 +\n")[0] == "build-error"
    )
    expect(tab.locator("#editor .lit")).to_have_text("return 1 +")
    assert "<code>" not in tab.inner_text("#report")
    assert check(tab, source("py", before="import colections\n"))[0] == "crash"
    check(tab, "class Solution { public int uniquePaths(int m, int n) { return 0; } }")
    expect(tab.locator(".tests td").first).not_to_contain_text("[")
    tab.select_option("#language", "python")
    check(tab, source("java"))
    expect(tab.locator("#report")).to_contain_text("looks like Java")
    tab.select_option("#language", "")


# Learn and the lesson


def test_an_old_count_is_marked_and_its_error_goes_with_the_next_success(visit):
    tab = visit("#v=1&grid=4x3", **PHONE)
    expect(tab.locator("#total")).to_have_text("10")
    tab.route("**/api/board", lambda request: request.abort())
    tab.tap(cell(2, 2))
    expect(tab.locator("#board-notice")).to_be_in_viewport()
    expect(tab.locator("#tally.outdated")).to_be_visible()
    tab.locator("#lesson-player").scroll_into_view_if_needed()
    tab.wait_for_timeout(1000)  # past the pause after which a lesson is asked for
    assert tab.is_visible("#board-notice")
    tab.unroute("**/api/board")
    tab.tap("#undo")
    expect(tab.locator("#tally:not(.outdated) #total")).to_have_text("10")
    expect(tab.locator("#board-notice")).to_be_hidden()


@pytest.mark.slow
def test_any_cell_of_the_largest_grid_can_be_read_on_a_narrow_phone(visit):
    narrow = PHONE | {"viewport": {"width": 320, "height": 640}}
    tab = visit("#v=1&grid=100x100&lang=ko", **narrow)
    tab.tap("#to-end")
    expect(tab.locator(cell(100, 100))).to_be_in_viewport()
    tab.tap("#taps [value=read]")
    tab.tap(cell(100, 100))
    expect(tab.locator("#pointed")).to_have_text("(100, 100) 690285631")
    expect(tab.locator("#field [aria-selected=true]")).to_have_count(0)
    assert tab.evaluate("document.documentElement.scrollWidth") <= 320


@pytest.mark.slow
def test_edits_of_the_grid_are_kept_and_can_be_undone(visit):
    tab = visit("#v=1&grid=4x3&puddles=4.1&view=routes")
    wet = tab.locator("#field [aria-selected=true]")
    tab.get_by_label("Columns: one fewer").click()
    expect(tab.locator("#field polyline")).to_have_count(5)  # of six
    tab.get_by_label("Columns: one more").click()
    expect(wet).to_have_count(1)
    tab.click("#resample")
    expect(tab).to_have_url(re.compile("seed=1"))
    tab.fill("#height", "6")
    tab.click(cell(2, 2))
    expect(wet).to_have_count(2)
    expect(tab.locator("#field [data-at]")).to_have_count(24)
    tab.keyboard.press("Control+z")
    expect(wet).to_have_count(1)
    for doubtful in "5 3\n2 2\n3 3\n4 1", "..\n.#\n\n...\n...":
        tab.fill("#grid-text", doubtful)
        tab.click("text=Draw it")
        expect(tab.locator("#grid-notice")).to_be_in_viewport()
        expect(tab.locator("#field [data-at]")).to_have_count(24)


@pytest.mark.slow
def test_a_quiz_outlives_a_change_of_language_and_back(served):
    tab = served
    tab.click("#tabs [value=learn]")
    tab.click("#lesson-player [value=bfs]")
    tab.click("#lesson-player .quiz")
    tab.click("#lesson-player .reveal")
    tab.click("#lesson-player [value=bfs]")
    tab.click("#lang")
    tab.click("#tabs [value=check]")
    tab.go_back()
    expect(tab.locator("#lesson-player .score")).to_contain_text("남은")
    assert "점선" not in tab.inner_text("#lesson-player .caption")
    tab.go_back()
    expect(tab.locator("html")).to_have_attribute("lang", "ko")


@pytest.mark.slow
def test_a_link_to_a_step_shows_the_player_and_its_keys_work_at_once(visit):
    tab = visit("#v=1&grid=4x3&step=3")
    expect(tab.locator("#lesson-player .scrubber")).to_be_in_viewport()
    tab.keyboard.press("ArrowRight")
    expect(tab.locator("#lesson-player .scrubber")).to_have_value("4")
    tab.keyboard.press("Space")
    tab.click("#tabs [value=check]")
    expect(tab.locator("#lesson-player .play")).to_have_text("Play")


@pytest.mark.slow
def test_checked_code_is_played_on_the_grid_in_learn(either):
    tab = either
    assert check(tab, source("py")) == ("pass", None)
    tab.click("#tabs [value=learn]")
    tab.click("#play-own")
    expect(tab.locator("#own-player .about")).to_contain_text("in the variable row")
    tab.click(cell(1, 2))
    expect(tab.locator("#own-player.outdated")).to_be_visible()
    tab.click("#tabs [value=check]")
