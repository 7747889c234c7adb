"""Start and play each game in a stock Firefox, with real key presses: `make firefox`.

Playwright drives only its own patched Firefox, so this uses Mozilla's Marionette. Screenshots go
to build/firefox/.
"""

import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from marionette_driver import Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from game.cli.server import HOST
from game.registry import GAMES
from tools.chromium import install_package
from tools.serving import serving
from tools.site import ROOT
from tools.site.build import build

PICTURES = ROOT / "build" / "firefox"
PATIENCE_S = 60
VIRTUAL_SCREEN = ["xvfb", "xauth", "libgl1", "libegl1", "libgl1-mesa-dri"]


def find_firefox() -> str:
    found = shutil.which("firefox-esr") or shutil.which("firefox")
    if not found and install_package("firefox-esr"):
        found = shutil.which("firefox-esr")
    return found or sys.exit("This check needs `firefox-esr` or `firefox` on the PATH.")


def ensure_display() -> None:
    """Headless Firefox has no WebGL, so without a screen, start again on a virtual one."""
    if sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        return
    if not shutil.which("xvfb-run") and not install_package(*VIRTUAL_SCREEN):
        sys.exit(f"This check needs a display, or these packages: {' '.join(VIRTUAL_SCREEN)}")
    os.execvp("xvfb-run", ["xvfb-run", "--auto-servernum", sys.executable, "-m", "tools.firefox"])


@contextmanager
def firefox() -> Iterator[Marionette]:
    with socket.create_server((HOST, 0)) as spare:
        port = spare.getsockname()[1]
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        Path(profile, "user.js").write_text(f'user_pref("marionette.port", {port});')
        command = [find_firefox(), "--marionette", "--no-remote", "--profile", profile]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as app:
            try:
                browser = Marionette(HOST, port)
                browser.start_session(timeout=PATIENCE_S)
                yield browser
                browser.delete_session()
            finally:
                app.terminate()


def read(browser: Marionette, expression: str) -> Any:
    return browser.execute_script(f"return {expression}", sandbox=None)


def wait(browser: Marionette, expression: str) -> None:
    Wait(browser, PATIENCE_S).until(lambda _: read(browser, expression), message=expression)


def load(browser: Marionette, url: str) -> None:
    browser.navigate("about:blank")
    browser.navigate(url)
    wait(browser, "document.querySelector('[data-ready], #boot-error:not([hidden])')")
    if cause := read(browser, "document.querySelector('#boot-cause')?.textContent"):
        sys.exit(f"{url} did not start: {cause}")


def play(browser: Marionette, name: str) -> str:
    """Space drops in every game, and dropping blindly soon ends any of them."""

    def press(key: str) -> None:
        browser.actions.sequence("key", "keys").key_down(key).key_up(key).pause(250).perform()

    def drop(_: Marionette) -> Any:
        press(Keys.SPACE)
        return read(browser, "window.stackade.snapshot().over")

    press(Keys.RETURN)
    wait(browser, "window.stackade.snapshot().time > 0")
    press(Keys.SPACE)
    (PICTURES / f"{name}.png").write_bytes(browser.screenshot(format="binary", full=False))
    if not read(browser, "window.stackade.snapshot().over"):
        Wait(browser, PATIENCE_S).until(drop, message=f"{name} never ended")
    wait(browser, "document.querySelector('[data-testid=share-link]').value.includes('#replay=')")
    notices = read(browser, "document.querySelector('.notices').textContent")
    if "went wrong" in notices:
        sys.exit(f"{name}: {notices.strip()}")
    return f"played to the end, score {read(browser, 'window.stackade.snapshot().score')}"


def main() -> None:
    ensure_display()
    PICTURES.mkdir(parents=True, exist_ok=True)
    with firefox() as browser:
        print("Firefox", browser.session_capabilities["browserVersion"])
        with serving(build()) as server:
            for name, game in GAMES.items():
                load(browser, f"{server.url}#{name}")
                print(f"{game.title}: {play(browser, name)}")
            wait(browser, "!document.getElementById('offline-ready').hidden")
        load(browser, f"{server.url}#lab")
        wait(browser, "document.querySelector('[data-testid=figures]')?.textContent")
        print("With the server gone: the lab starts and answers")


if __name__ == "__main__":
    main()
