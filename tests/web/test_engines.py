"""The main flow in Firefox and WebKit. The static site comes over HTTPS, as it is published."""

import json
import subprocess

import pytest
from browsing import PASTE, ROOT, hosting, serving
from engines import ENTER, firefox, webkit
from naive import need

TWO_MISTAKES = (ROOT / "tests" / "attempts" / "swap_and_marker.py").read_text("utf-8")
VERDICT = """(() => {
    const [report, notice] = ["report", "code-notice"].map((id) => document.getElementById(id));
    if (!notice.hidden) return notice.textContent;
    return !report.hidden && !report.classList.contains("edited") && report.dataset.verdict;
})()"""

NARROWEST_CELL = (
    """Math.min(...[...document.querySelectorAll(".player td")].map((td) => td.offsetWidth))"""
)


@pytest.fixture(scope="module")
def static(tmp_path_factory, site):
    folder = tmp_path_factory.mktemp("engines")
    pem = folder / "both.pem"
    request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1"]
    subprocess.run(
        [need("openssl"), *request, "-keyout", pem, "-out", pem], check=True, capture_output=True
    )
    with hosting(site, pem) as (address, paths):
        yield address, paths


@pytest.fixture(scope="module")
def served():
    with serving() as (_, address):
        yield address, None


def control(key):
    return f"new KeyboardEvent('keydown', {{key: '{key}', ctrlKey: true, bubbles: true}})"


def check(tab, code):
    tab.run(f"document.querySelector('.cm-content').dispatchEvent({control('a')})")
    tab.run(f"({PASTE})(document.querySelector('.cm-content'), {json.dumps(code)})")
    assert tab.run("document.getElementById('code').value") == code
    tab.click("#run")
    return tab.wait_for(VERDICT)


@pytest.mark.slow
@pytest.mark.parametrize("engine", [firefox, webkit])
@pytest.mark.parametrize("way", ["served", "static"])
def test_from_typing_to_a_fix_and_the_lesson(request, engine, way):
    address, paths = request.getfixturevalue(way)
    with engine() as tab:
        tab.visit(address + "#v=1&lang=en")
        tab.wait_for("!!document.querySelector('.cm-content')")
        tab.run("document.querySelector('.cm-content').focus()")
        tab.press(["i", "f", " ", "a", ":", ENTER, "b"])
        tab.wait_for("document.getElementById('code').value === 'if a:\\n    b'")

        assert check(tab, TWO_MISTAKES) == "wrong"
        assert tab.run("document.querySelectorAll('.overview li').length") == 2
        assert 30 < tab.run(NARROWEST_CELL) < 200
        tab.click(".fix .button")
        tab.click(".fix .primary")
        assert tab.wait_for(VERDICT) == "pass"
        tab.run(f"document.body.dispatchEvent({control('z')})")
        assert tab.run("document.getElementById('code').value") == TWO_MISTAKES
        tab.click("#earlier")
        tab.click("#entries label:last-child")
        tab.click("#choose")
        assert tab.run("document.getElementById('code').value") == "if a:\n    b"

        if paths is not None:
            reaches = f'const r = new XMLHttpRequest(); r.open("GET", "{address}reached", false); r.send();'
            assert check(tab, f"function solution(m, n, puddles) {{ {reaches} }}") == "crash"
            assert [path for path in paths if "reached" in path] == []
        assert check(tab, "function solution(m, n, puddles) { return 4; }") == "wrong"

        tab.click("#tabs [value=learn]")
        tab.click("[data-at='2,2']")
        tab.wait_for("document.getElementById('total').textContent === '10'")
        tab.wait_for("!!document.querySelector('#lesson-player:not(.outdated) .play')")


@pytest.mark.slow
@pytest.mark.whole_pass  # each keeps two cores busy for minutes
@pytest.mark.parametrize("engine", [firefox, webkit])
def test_cpp_from_a_paste_to_its_fix_in_the_static_page(static, engine):
    with engine() as tab:
        tab.visit(static[0] + "#v=1&lang=en")
        tab.wait_for("!!document.querySelector('.cm-content')")
        assert check(tab, (ROOT / "tests/solutions/cpp/swapped_xy_global_push.cpp").read_text("utf-8")) == "wrong"  # fmt: skip
        assert tab.run("document.getElementById('report').dataset.mistake") == "swapped-xy"
        tab.click(".fix .button")
        tab.click(".fix .primary")
        assert tab.wait_for(VERDICT) == "pass"
