"""Drives headless Chromium through its DevTools protocol, over a pair of pipes."""

import base64
import json
import os
import select
import subprocess
from pathlib import Path

_PATIENCE_SECONDS = 120
_FLAGS = (
    "--headless",
    "--no-sandbox",  # containers cannot give it one, and it opens only our own files
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--remote-debugging-pipe",
)
# Chromium would otherwise talk to the desktop's services.
_NO_BUS = {"DBUS_SYSTEM_BUS_ADDRESS": "disabled:", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}


class Chromium:
    def __init__(self, profile: Path) -> None:
        commands, self._commands = os.pipe()
        self._replies, replies = os.pipe()
        # It reads commands from descriptor 3, and replies on 4.
        script = 'exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null'
        self._process = subprocess.Popen(
            ["sh", "-c", script, "sh", *_FLAGS, f"--user-data-dir={profile}"],
            stdin=commands,
            stdout=replies,
            env=os.environ | _NO_BUS,
        )
        os.close(commands)
        os.close(replies)
        self._unread = b""
        self._session: dict[str, str] = {}
        self.events: list[dict] = []
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.call(f"{domain}.enable")
        size = {"width": 1440, "height": 1000, "deviceScaleFactor": 1, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **size)

    def close(self) -> None:
        """It quits when its pipe closes."""
        os.close(self._commands)
        self._process.wait(_PATIENCE_SECONDS)
        os.close(self._replies)

    def _receive(self) -> dict:
        while b"\0" not in self._unread:
            assert select.select([self._replies], [], [], _PATIENCE_SECONDS)[0], "Chromium hangs"
            more = os.read(self._replies, 1 << 20)
            assert more, "Chromium has quit"
            self._unread += more
        text, _, self._unread = self._unread.partition(b"\0")
        message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method: str, **params: object) -> dict:
        command = {"id": 1, "method": method, "params": params, **self._session}
        os.write(self._commands, json.dumps(command).encode() + b"\0")
        while "id" not in (reply := self._receive()):
            pass
        assert "result" in reply, reply
        return reply["result"]

    def open(self, page: Path) -> None:
        self.events.clear()
        self.call("Page.navigate", url=page.as_uri())
        while not self.seen("Page.loadEventFired"):
            self._receive()

    def seen(self, method: str) -> list[dict]:
        return [event["params"] for event in self.events if event["method"] == method]

    def evaluate(self, expression: str):
        reply = self.call(
            "Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True
        )
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def each(self, selector: str, expression: str = "e.textContent") -> list:
        """The expression's value for each element `e` that the selector finds."""
        found = f"document.querySelectorAll({json.dumps(selector)})"
        return self.evaluate(f"[...{found}].map(e => {expression})")

    def click(self, selector: str) -> None:
        """With the mouse, so the element must be in sight and uncovered."""
        element = f"document.querySelector({json.dumps(selector)})"
        self.evaluate(f"{element}.scrollIntoView({{block: 'center'}})")
        box = self.evaluate(f"{element}.getBoundingClientRect().toJSON()")
        middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **middle)
        self.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    def choose(self, name: str, value: str) -> None:
        announce = "e.dispatchEvent(new Event('input', {bubbles: true}))"
        self.each(f"[name={name}]", f"(e.value = {json.dumps(value)}, {announce})")

    def screenshot(self, path: Path) -> None:
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
