import os
import subprocess
import sys

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests.support.browsers import launch_options
from tests.support.server import SITE_URL, SiteServer

PATIENCE_MS = 45_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site(root, runtime, tmp_path_factory):
    """The built site's folder, shared by all test processes."""
    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.with_suffix(".built").exists():
            strict = ["--strict"] if runtime.can_plot else []
            command = [sys.executable, "-m", "mkdocs", "build", "--site-dir", folder, *strict]
            subprocess.run(command, cwd=root, check=True, env=os.environ | {"SITE_URL": SITE_URL})
            folder.with_suffix(".built").touch()
    return folder


@pytest.fixture
def server(site):
    with SiteServer(site) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**launch_options())


@pytest.fixture
def problems():
    """Console errors and requests that leave the site. A test that expects some clears them."""
    found = []
    yield found
    assert not found


@pytest.fixture
def new_profile(browser, server, problems):
    """Makes a browser profile with nothing stored. Paths are relative to the site's root."""
    profiles = []

    def check_request(request):
        if not request.url.startswith((server.url, "data:", "blob:")):
            problems.append(f"left the site: {request.url}")

    def make(**options):
        defaults = {"base_url": server.url, "viewport": {"width": 1280, "height": 720}}
        profile = browser.new_context(**defaults | options)
        profile.set_default_timeout(PATIENCE_MS)
        profile.on("console", lambda line: line.type == "error" and problems.append(line.text))
        profile.on("weberror", lambda error: problems.append(str(error.error)))
        profile.on("request", check_request)
        profiles.append(profile)
        return profile

    yield make
    for profile in profiles:
        profile.close()


@pytest.fixture
def page(new_profile):
    return new_profile().new_page()
