"""Finds Chromium, and keeps it on loopback."""

import shutil

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def chromium_on_path():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch_options():
    """With no Chromium on PATH, Playwright uses the one that it installed."""
    return {"executable_path": chromium_on_path(), "args": FLAGS}
