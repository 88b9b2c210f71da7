"""An instructor installs the project, starts a course of their own, and publishes it."""

import contextlib
import os
import socket
import subprocess
import sys
import sysconfig
import time
import urllib.request

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from lab_site.command import main
from lab_site.runtime.cache import list_files
from tests.support.pages import piece, press, run, slide, write_code
from tests.support.sites import write_files

OFFLINE = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir"]
GIT = {f"GIT_{who}_NAME": "Test" for who in ("AUTHOR", "COMMITTER")}
GIT |= {f"GIT_{who}_EMAIL": "test@example.invalid" for who in ("AUTHOR", "COMMITTER")}


def call(*command, cwd=None, env=None, fails=False):
    environment = os.environ | GIT | (env or {})
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert bool(done.returncode) == fails, done.stdout + done.stderr
    return done.stdout + done.stderr


def pip(command, *arguments):
    call(sys.executable, "-m", "pip", command, *OFFLINE, *arguments)


def install(source, folder):
    """The environment in which this copy comes first. Its dependencies are the test's own."""
    pip("install", "--no-compile", "--target", folder, source)
    path = os.pathsep.join([str(folder / "bin"), sysconfig.get_path("scripts"), os.environ["PATH"]])
    environment = {"PYTHONPATH": str(folder), "PATH": path}
    found = call(
        "python", "-c", "import lab_site; print(lab_site)", cwd=folder.parent, env=environment
    )
    assert str(folder) in found
    return environment


def contents(folder):
    return {name: path.read_bytes() for name, path in list_files(folder).items()}


@pytest.fixture(scope="module")
def installed(root, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip("wheel", "--wheel-dir", folder, root)
    return install(next(folder.glob("*.whl")), folder / "installed")


@pytest.fixture
def course(installed, tmp_path):
    call("lab-site", "new", "my course", cwd=tmp_path, env=installed)
    return tmp_path / "my course"


@pytest.fixture
def site(tmp_path):
    return tmp_path / "my course/site"


def use_the_simulator(page, address=""):
    page.goto(f"{address}simulator/")
    expect(run(page.locator("#numpy-example"), "import lab_py\n6 * 7")).to_have_text("42")
    slide(page.locator("#simulator"), "Share of spam", 2)
    expect(piece(page.locator("#simulator"), "fp")).to_have_text("102")
    notebook = page.get_by_role("link", name="Jupyter notebook").evaluate("link => link.href")
    assert page.request.get(notebook).json()["nbformat"] == 4


def test_a_git_url_gives_the_same_whole_module_as_a_wheel(root, course, tmp_path):
    repository = tmp_path / "repository.git"
    call("git", "init", "--bare", repository)
    git = ["git", f"--git-dir={repository}", f"--work-tree={root}"]
    call(*git, "add", "--", ".", ":!*/node_modules", cwd=root)
    call(*git, "commit", "--message=The working tree", cwd=root)
    from_git = install(f"git+{repository.as_uri()}", tmp_path / "installed")
    call("lab-site", "new", tmp_path / "other", env=from_git, cwd=tmp_path)
    assert contents(tmp_path / "other") == contents(course)

    ours = {name for name in list_files(root / "docs") if not name.startswith("lab-assets/")}
    assert set(list_files(course / "docs")) == ours
    assert "actions/deploy-pages" in (course / ".github/workflows/pages.yml").read_text()
    # What that workflow installs is the course itself.
    call("lab-site", "--help", env=install(course, tmp_path / "workflow"), cwd=tmp_path)


@pytest.mark.parametrize("mine", ["mkdocs.yml", "docs/simulator.md", "docs", ".gitignore"])
def test_new_overwrites_nothing(mine, tmp_path):
    write_files(tmp_path, {mine: "Mine."})
    before = sorted(tmp_path.rglob("*"))
    result = CliRunner().invoke(main, ["new", str(tmp_path)])
    assert result.exit_code == 1
    assert f"already has {mine}. Nothing was written." in result.output
    assert sorted(tmp_path.rglob("*")) == before
    assert (tmp_path / mine).read_text() == "Mine."


def test_mkdocs_serve_runs_it_and_shows_an_edit(course, installed, browser):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"

    def wait_for(text):
        deadline = time.monotonic() + 240
        while serving.poll() is None and time.monotonic() < deadline:
            with contextlib.suppress(OSError), urllib.request.urlopen(f"http://{address}/") as home:
                if text in home.read().decode():
                    return
            time.sleep(0.3)
        pytest.fail(f"The home page never had {text!r}.")

    command = ["mkdocs", "serve", "--dev-addr", address]
    with subprocess.Popen(command, cwd=course, env=os.environ | installed) as serving:
        try:
            wait_for("</html>")
            with browser.new_context() as profile:
                use_the_simulator(profile.new_page(), f"http://{address}/")
            with (course / "docs/index.md").open("a") as home:
                home.write("\n\n```lab-cell id=mine\nprint('Bring', 'a pencil')\n```\n")
            wait_for("Bring a pencil")
        finally:
            serving.terminate()


def test_gh_deploy_pushes_a_site_that_works(course, installed, site, page, needs_plotting):
    remote = course.parent / "remote.git"
    call("git", "init", "--bare", remote)
    for command in (["init"], ["remote", "add", "origin", remote], ["add", "."], ["commit", "-m."]):
        call("git", *command, cwd=course)
    call(
        "mkdocs", "gh-deploy", "--strict", "-d", course.parent / "built", cwd=course, env=installed
    )
    call("git", "clone", "--branch=gh-pages", remote, site)
    assert (site / ".nojekyll").exists()
    use_the_simulator(page)


def test_zensical_builds_the_same_sources(course, installed, site, page):
    assert "Run `lab-site assets`" in call(
        "zensical", "build", cwd=course, env=installed, fails=True
    )
    call("lab-site", "assets", cwd=course, env=installed)
    call("zensical", "build", "--clean", "--strict", cwd=course, env=installed)
    for source in (course / "docs").glob("*.md"):
        built = site / ("index.html" if source.stem == "index" else f"{source.stem}/index.html")
        assert ("```lab-" in source.read_text("utf-8")) == ("<lab-" in built.read_text("utf-8"))
    use_the_simulator(page)

    page.goto("practice/")
    exercise = page.locator("#confusion_counts")
    write_code(exercise, "from lab_py.metrics import confusion_counts")
    press(exercise, "Check")
    expect(exercise).to_have_attribute("data-state", "passed")
