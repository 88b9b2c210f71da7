"""Pyodide's distribution is played by a server on loopback."""

import hashlib
import json

import pytest

from lab_site.errors import BuildError
from lab_site.runtime import tools, wheels
from tests.support.server import SiteServer


@pytest.fixture
def distribution(tmp_path, monkeypatch):
    """A server with three stand-in wheels, and a lock file that pins them."""
    served, pyodide = tmp_path / "served", tmp_path / "node_modules/pyodide"
    served.mkdir()
    pyodide.mkdir(parents=True)
    lock = {}
    for name in wheels.PLOTTING:
        (served / f"{name}.whl").write_text(name)
        lock[name] = {
            "file_name": f"{name}.whl",
            "sha256": hashlib.sha256(name.encode()).hexdigest(),
        }
    (pyodide / "pyodide-lock.json").write_text(json.dumps({"packages": lock}))
    (pyodide / "package.json").write_text('{"version": "1"}')
    monkeypatch.setattr(tools, "npm_packages", lambda: pyodide.parent)
    monkeypatch.delenv("LAB_WHEELHOUSE", raising=False)
    monkeypatch.setenv("LAB_CACHE", str(tmp_path / "cache"))
    with SiteServer(served) as server:
        monkeypatch.setenv("LAB_PYODIDE_URL", server.url)
        yield server


def test_wheels_are_downloaded_once(distribution):
    assert [wheel.read_text() for wheel in wheels.plotting_wheels()] == list(wheels.PLOTTING)
    wheels.download.cache_clear()
    assert len(wheels.plotting_wheels()) == len(distribution.requests) == 3


def test_a_wheel_with_another_hash_is_refused_and_not_kept(distribution, tmp_path):
    (distribution.folder / "pillow.whl").write_text("a login page")
    with pytest.raises(BuildError, match="not the one that is pinned"):
        wheels.plotting_wheels()
    assert not list((tmp_path / "cache").rglob("pillow*"))


def test_a_distribution_out_of_reach_gives_no_wheels(distribution):
    distribution.intercept = lambda request: request.reply(b"", 503)
    assert wheels.plotting_wheels() == []


def test_a_wheelhouse_comes_first_and_is_checked(distribution, monkeypatch):
    folder = distribution.folder
    monkeypatch.setenv("LAB_WHEELHOUSE", str(folder))
    (folder / "pillow.whl").write_text("rebuilt")
    with pytest.raises(BuildError, match=r"pillow\.whl matches neither"):
        wheels.plotting_wheels()
    (folder / "SHA256SUMS").write_text(f"{hashlib.sha256(b'rebuilt').hexdigest()}  pillow.whl\n")
    assert [wheel.parent for wheel in wheels.plotting_wheels()] == [folder] * 3
    assert distribution.requests == []
