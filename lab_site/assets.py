"""`lab-site assets`: the plugin's work, for a site generator that runs no plugins."""

import shutil
from pathlib import Path

from markdown import Markdown
from mkdocs.config import load_config
from mkdocs.structure.files import get_files
from mkdocs.utils import meta

from lab_site import blocks, notebooks
from lab_site.blocks.model import Page
from lab_site.errors import BuildError
from lab_site.runtime import ASSETS, cache, tools, wheels
from lab_site.site import Site


def write(config_file: Path) -> Path:
    """Replace the assets folder within the docs folder, and return it."""
    config = load_config(str(config_file))
    if blocks.__name__ not in config.markdown_extensions:
        raise BuildError(f"Add {blocks.__name__} under markdown_extensions in {config_file}.")
    site = Site(Path(config.docs_dir))
    folder = site.docs_dir / ASSETS
    if folder.exists() and any(folder.iterdir()) and not (folder / "licences.txt").exists():
        raise BuildError(f"{folder} was not written by this command. Move it out of the way.")
    if not site.runtime.can_plot:
        tools.log.warning(wheels.NO_PLOTTING)

    # Zensical renders each page on its own, so only here can an id be compared with all others.
    pages = []
    for file in get_files(config).documentation_pages():
        pages.append(Page(site, file.src_uri, file.url))
        outside = blocks.current_page.set(pages[-1])
        try:
            markdown = Markdown(
                extensions=config.markdown_extensions, extension_configs=config.mdx_configs
            )
            markdown.convert(meta.get_data(file.content_string)[0])
        finally:
            blocks.current_page.reset(outside)

    if folder.exists():
        shutil.rmtree(folder)
    cache.copy_files(site.runtime.public_files(), site.docs_dir)
    notebooks.write(pages, config.site_url, site.docs_dir)
    return folder
