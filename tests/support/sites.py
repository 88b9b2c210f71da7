"""Small sites, as an author would write them."""

import textwrap

from mkdocs.commands.build import build
from mkdocs.config import load_config

CONFIG = """
site_name: My course
theme: { name: material, font: false }
plugins: [search, lab]
"""


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    return folder


def build_site(folder, files, **settings):
    """Writes the files, builds them strictly in this process, and returns the site's folder."""
    write_files(folder, {"mkdocs.yml": CONFIG} | files)
    build(load_config(str(folder / "mkdocs.yml"), **{"strict": True} | settings))
    return folder / "site"
