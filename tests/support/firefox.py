"""Firefox as its users have it. Playwright cannot drive that, so this speaks WebDriver BiDi."""

import base64
import json
import re
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from bootstrap import apt
from tests.support.server import wait_until

NAMES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
# Whatever is not for this computer goes to a proxy that does not exist.
NO_CALLS_HOME = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": 9,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": 9,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}
MIDDLE = """((selector) => {
  const found = [...document.querySelectorAll(selector)]
    .find((each) => each.checkVisibility() && !each.disabled);
  found?.scrollIntoView({ block: "nearest" });
  const box = found?.getBoundingClientRect();
  return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
})"""

# While a page's widgets are still arriving, they move one another.
AT_REST = f"""(async (selector) => {{
  const before = JSON.stringify({MIDDLE}(selector));
  await new Promise((go) => setTimeout(go, 200));
  return before === JSON.stringify({MIDDLE}(selector)) && {MIDDLE}(selector);
}})"""


def find():
    return next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def launched(folder):
    """`folder` gets its profile and its downloads."""
    if not find():
        apt.install(["firefox-esr"])
    assert find(), "These tests need Firefox, and could not install it."
    settings = NO_CALLS_HOME | {
        "browser.download.folderList": 2,
        "browser.download.dir": str(folder),
    }
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in settings.items())
    (folder / "user.js").write_text("".join(lines))
    output = folder / "output.txt"
    options = ["--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
    with output.open("wb") as file:
        process = subprocess.Popen([find(), *options], stdout=file, stderr=file)
    try:
        found = wait_until(lambda: re.search(r"ws://127\.0\.0\.1:\d+", output.read_text()), 120)
        with connect(f"{found[0]}/session", max_size=None, proxy=None) as socket:
            yield Firefox(socket)
    finally:
        process.terminate()
        process.wait(30)


class Firefox:
    def __init__(self, socket):
        self._socket, self._ids, self.errors = socket, count(), []
        self.ask("session.new", capabilities={})
        self.ask("session.subscribe", events=["log.entryAdded"])

    def ask(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(120))).get("id") != number:
            if reply["params"].get("type") == "javascript" and reply["params"]["level"] == "error":
                self.errors.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, address, size=(1366, 768)):
        """In a window of its own, which shares no storage with the others."""
        user = self.ask("browser.createUserContext")["userContext"]
        window = self.ask("browsingContext.create", type="window", userContext=user)["context"]
        viewport = {"width": size[0], "height": size[1]}
        self.ask("browsingContext.setViewport", context=window, viewport=viewport)
        self.ask("browsingContext.navigate", context=window, url=address, wait="complete")
        return Window(self, window)


class Window:
    def __init__(self, firefox, context):
        self._ask, self._context = firefox.ask, context

    def value(self, script):
        done = self._ask(
            "script.evaluate",
            expression=f"(async () => JSON.stringify(await ({script}) ?? null))()",
            target={"context": self._context},
            awaitPromise=True,
        )
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def shows(self, selector, text=""):
        every = f"[...document.querySelectorAll({json.dumps(selector)})]"
        fits = f"each => each.checkVisibility() && each.textContent.includes({json.dumps(text)})"
        return wait_until(lambda: self.value(f"{every}.some({fits})"), 60)

    def click(self, selector):
        middle = wait_until(lambda: self.value(f"{AT_REST}({json.dumps(selector)})"), 60)
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", **middle}, *press])

    def press(self, *names):
        for name in names:
            self.click(f'[data-action="{name}"]')

    def type(self, text):
        keys = text.replace("\n", "\ue007")
        self._act(
            "key", [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        )

    def reload(self):
        self._ask("browsingContext.reload", context=self._context, wait="complete")

    def photograph(self, file):
        picture = self._ask("browsingContext.captureScreenshot", context=self._context)
        file.write_bytes(base64.b64decode(picture["data"]))

    def _act(self, kind, actions):
        """The pause outlasts a double click, and lets the kernel answer."""
        source = {
            "type": kind,
            "id": kind,
            "actions": [*actions, {"type": "pause", "duration": 600}],
        }
        self._ask("input.performActions", context=self._context, actions=[source])
