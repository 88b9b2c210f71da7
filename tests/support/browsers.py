"""Finds Chromium and keeps it on loopback. Run as a program, installs it if there is none."""

import os
import shutil
import subprocess
import sys
from typing import Any

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def chromium_on_path() -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch_options() -> dict[str, Any]:
    """With no Chromium on PATH, Playwright uses the one that it installed."""
    return {"executable_path": chromium_on_path(), "args": FLAGS}


def install() -> None:
    if shutil.which("apt-get") and os.geteuid() == 0:  # a container, which lacks the libraries too
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-qq", "-y", "chromium"], check=False)
    if not chromium_on_path():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__" and not chromium_on_path():
    install()
