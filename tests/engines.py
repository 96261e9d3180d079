"""Firefox and WebKit, driven as Debian ships them. Playwright drives only its own builds of these."""

import base64
import glob
import json
import os
import re
import subprocess
import tempfile
import time
from contextlib import contextmanager

import websocket
from naive import missing, need
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

PATIENCE = 300  # seconds
ENTER, TAB = "\ue007", "\ue004"


class Engine:
    """A subclass can `visit`, `run` an expression, `press` keys, `resize` and take a `picture`."""

    def wait_for(self, expression):
        deadline = time.monotonic() + PATIENCE
        while not (value := self.run(expression)):
            assert time.monotonic() < deadline, (expression, self.run("document.body.innerText"))
            time.sleep(0.05)
        return value

    def click(self, selector):
        self.wait_for(f"!!document.querySelector({selector!r})")
        self.run(f"document.querySelector({selector!r}).click()")

    @staticmethod
    def typing(keys):
        actions = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        return [{"type": "key", "id": "keyboard", "actions": actions}]


class Firefox(Engine):
    """Over WebDriver BiDi, which needs no driver."""

    def __init__(self, address):
        self.socket = websocket.create_connection(
            f"{address}/session", PATIENCE, suppress_origin=True
        )
        self.send("session.new", capabilities={"alwaysMatch": {"acceptInsecureCerts": True}})
        self.context = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def visit(self, url):
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def run(self, expression):
        target = {"context": self.context}
        reply = self.send(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert reply["type"] == "success", reply
        return reply["result"].get("value")

    def press(self, keys):
        self.send("input.performActions", context=self.context, actions=self.typing(keys))

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self.send("browsingContext.setViewport", context=self.context, viewport=size)

    def picture(self):
        return base64.b64decode(
            self.send("browsingContext.captureScreenshot", context=self.context)["data"]
        )


class WebKit(Engine):
    def __init__(self, driver):
        self.driver = driver
        self.visit, self.picture = driver.get, driver.get_screenshot_as_png
        self.resize = driver.set_window_size

    def run(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def press(self, keys):
        self.driver.execute("actions", {"actions": self.typing(keys)})


@contextmanager
def running(command, **settings):
    with subprocess.Popen(command, text=True, **settings) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def firefox(dark=False):
    path = need("firefox-esr", "firefox")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        with open(f"{profile}/user.js", "w") as preferences:
            preferences.write(f'user_pref("ui.systemUsesDarkTheme", {dark:d});')
        command = [path, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
        with running(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
            addresses = (re.search(r"ws://\S+", line) for line in process.stderr)
            yield Firefox(next(filter(None, addresses))[0])


@contextmanager
def webkit(dark=False):
    driver_path, screen = need("WebKitWebDriver"), need("Xvfb")
    browsers = glob.glob("/usr/lib/*/webkit2gtk-*/MiniBrowser") or missing("WebKit's MiniBrowser")
    command = [screen, "-displayfd", "1", "-screen", "0", "1400x1400x24", "-nolisten", "tcp"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as display:
        environment = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}"}
        environment["GTK_THEME"] = "Adwaita:dark" if dark else "Adwaita"
        options = webdriver.WebKitGTKOptions()
        options.binary_location, options.accept_insecure_certs = max(browsers), True
        options.add_argument("--automation")
        with webdriver.WebKitGTK(options, Service(driver_path, env=environment)) as driver:
            yield WebKit(driver)
