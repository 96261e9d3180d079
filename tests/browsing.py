"""A real server and a real browser, for the tests of the page."""

import subprocess
import sys
from contextlib import contextmanager

from naive import need
from playwright.sync_api import expect, sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
PATIENCE = 120_000  # milliseconds, since the machine may be busy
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


@contextmanager
def chromium():
    path = need("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


def new_tab(browser, **settings):
    """Open a tab with storage of its own. Its `errors` are those that no script caught."""
    usual = {"viewport": {"width": 1366, "height": 720}, "locale": "en-GB"}
    permissions = ["clipboard-read", "clipboard-write"]
    tab = browser.new_page(reduced_motion="reduce", permissions=permissions, **usual | settings)
    tab.set_default_timeout(PATIENCE)
    tab.errors = []
    tab.on("pageerror", lambda error: tab.errors.append(error))
    return tab
