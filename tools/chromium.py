"""Find a Chromium for tests and benchmarks. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import Error, Playwright, sync_playwright

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
SHELL = "chromium-headless-shell"
"""Chromium without its own windows, as Playwright's download has it. A new context costs it a
tenth of what it costs the whole browser, which loads an address bar for each."""
ARGUMENTS = ["--disable-background-networking"]
NO_COUNTDOWN = """{
    const read = Storage.prototype.getItem;
    Storage.prototype.getItem = function (key) {
        const ours = key === "stackade:setting:blockfall.countdown";
        return read.call(this, key) ?? (ours ? '{"format":1,"value":0}' : null);
    };
}"""
"""A script for a page in which Blockfall should start at once. It stores nothing."""


def launch_options(playwright: Playwright, names: Sequence[str] = NAMES) -> dict[str, Any]:
    """Arguments for `launch`: Playwright's own Chromium, else the first of `names` on the PATH."""
    if Path(playwright.chromium.executable_path).exists():
        return {"args": ARGUMENTS}
    return {
        "args": ARGUMENTS,
        "executable_path": next(filter(None, map(shutil.which, names)), None),
    }


def works() -> bool:
    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch(**launch_options(playwright)).close()
        except Error:
            return False
    return True


def install_package(*names: str) -> bool:
    """Install Debian packages, as root or through sudo."""
    if not shutil.which("apt-get"):
        return False
    sudo = [] if os.geteuid() == 0 or not shutil.which("sudo") else ["sudo"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"])
    install = [*apt, "install", "-y", "--no-install-recommends", *names, "fonts-dejavu-core"]
    return subprocess.run(install, stdout=subprocess.DEVNULL).returncode == 0


def main() -> None:
    if works():
        return
    print("No Chromium found. Trying Playwright's download.", flush=True)
    playwright = [sys.executable, "-m", "playwright"]
    if subprocess.run([*playwright, "install", "chromium"]).returncode == 0:
        if not works():
            subprocess.run([*playwright, "install-deps", "chromium"])
    else:
        print("Trying the system package.", flush=True)
        install_package("chromium", SHELL)
    if not works():
        sys.exit("The browser tests need Chromium. Install it so that `chromium` is on the PATH.")


if __name__ == "__main__":
    main()
