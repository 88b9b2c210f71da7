"""A build that has no plotting wheels. Only that finding is stood in for: a second runtime would
take a minute to assemble."""

import sys

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from lab_site.runtime import Runtime, wheels
from tests.support.sites import CONFIG, build_site, write_files

PLOT = """
```lab-cell id=plot
import sys
import matplotlib.pyplot as plt

print("Drawn on", sys.platform)
plt.plot([0, 1])
```
"""


@pytest.fixture(autouse=True)
def no_wheels(monkeypatch):
    monkeypatch.setattr(Runtime, "can_plot", False)


def test_the_build_warns_and_this_machine_draws_the_picture(tmp_path, caplog):
    html = (build_site(tmp_path, {"docs/index.md": PLOT}, strict=False) / "index.html").read_text()
    assert wheels.NO_PLOTTING in caplog.text
    assert f"Drawn on {sys.platform}" in html
    assert "data:image/png" in html
    with pytest.raises(Abort, match="strict"):
        build_site(tmp_path, {})


def test_a_deploy_is_refused(tmp_path):
    write_files(tmp_path, {"mkdocs.yml": CONFIG, "docs/index.md": PLOT})
    config = load_config(str(tmp_path / "mkdocs.yml"))
    config.plugins.on_startup(command="gh-deploy", dirty=False)
    try:
        with pytest.raises(Abort):
            build(config)
    finally:  # MkDocs keeps the plugin for later builds in this process
        config.plugins.on_startup(command="build", dirty=False)
    assert not (tmp_path / "site/index.html").exists()
