"""A real server and a real browser, for the tests of the page."""

import re
import ssl
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from naive import missing, need
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[1]
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
USUAL = {"viewport": {"width": 1366, "height": 720}, "locale": "en-GB", "reduced_motion": "reduce"}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
PATIENCE = 90_000  # milliseconds, since the machine may be busy
PASTE = """(box, text) => {
    const event = new Event("paste", { bubbles: true, cancelable: true });
    box.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
}"""
READ_EARLIER = """() => {
    const byId = (id) => document.getElementById(id);
    if (byId("earlier").hidden) return [];
    byId("earlier").click();
    const texts = [...byId("entries").children].map((entry) => {
        entry.click();
        return byId("preview").textContent;
    });
    byId("close-chooser").click();
    return texts;
}"""
READ_STORAGE = "JSON.stringify(Object.entries(localStorage).sort())"
expect.set_options(timeout=PATIENCE)


@contextmanager
def serving(**settings):
    """Run `puddlepath serve`, and give its process and its address."""
    command = [sys.executable, "-P", "-m", "puddlepath", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **settings) as server:
        try:
            yield server, server.stdout.readline().strip()
        finally:
            server.terminate()


def build_site(folder, *flags):
    need("node")
    subprocess.run(
        [sys.executable, ROOT / "scripts" / "site", folder, *flags],
        check=True,
        stdout=subprocess.DEVNULL,
    )


@contextmanager
def hosting(folder, certificate=None):
    """Serve files with no special header. Give the address, and the list of paths asked for."""
    paths = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            paths.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as host:
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            host.socket = context.wrap_socket(host.socket, server_side=True)
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield f"http{'s' if certificate else ''}://127.0.0.1:{host.server_port}/", paths
        finally:
            host.shutdown()


def switch_to(tab):
    """Wait for the other tabs' writes, which take a moment. No hand is as quick as a test."""
    tab.bring_to_front()
    deadline = time.monotonic() + PATIENCE / 1000
    while len({each.evaluate(READ_STORAGE) for each in tab.context.pages}) > 1:
        assert time.monotonic() < deadline


def paste(tab, code):
    """Select all that the editor holds, and put code in its place."""
    tab.click(".cm-content")
    tab.keyboard.press("Control+a")
    if code:
        tab.locator(".cm-content").evaluate(PASTE, code)
    else:
        tab.keyboard.press("Backspace")


def check(tab, code):
    """Check code as a user does, and return the verdict and the mistake, or else the notice."""
    paste(tab, code)
    tab.keyboard.press("Control+Enter")
    tab.wait_for_function("() => document.getElementById('running').hidden")
    if tab.is_visible("#code-notice"):
        return tab.inner_text("#code-notice")
    report = tab.locator("#report")
    return report.get_attribute("data-verdict"), report.get_attribute("data-mistake") or None


def earlier_code(tab):
    """Return every text that the list of earlier code shows, the latest first."""
    return tab.evaluate(READ_EARLIER)


def assert_usable(tab):
    """Nothing sticks out sideways, no blank is left unfilled, and axe finds no fault."""
    if not AXE.exists():
        missing("axe-core (npm install)")
    assert tab.evaluate("document.documentElement.scrollWidth") <= tab.viewport_size["width"]
    assert not re.search(r"\{\w+\}|undefined", tab.inner_text("body"))
    tab.evaluate(AXE.read_text("utf-8"))
    found = tab.evaluate("axe.run({exclude: '.player'}, {preload: false})")["violations"]
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in found] == []


@contextmanager
def chromium():
    path = need("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


def new_tab(browser, **settings):
    """Open a tab with storage of its own. Its `errors` are those that no script caught."""
    permissions = ["clipboard-read", "clipboard-write"]
    tab = browser.new_page(permissions=permissions, **USUAL | settings)
    tab.set_default_timeout(PATIENCE)
    tab.errors = []
    tab.on("pageerror", lambda error: tab.errors.append(error))
    return tab


def new_profile(browser):
    """Make a context whose tabs share their storage. It has `errors` as a tab does."""
    profile = browser.new_context(**USUAL)
    profile.set_default_timeout(PATIENCE)
    profile.errors = []
    profile.on("weberror", lambda failure: profile.errors.append(failure.error))
    return profile
