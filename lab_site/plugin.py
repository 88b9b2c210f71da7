"""The MkDocs plugin. It only connects MkDocs to the blocks and the runtime."""

from pathlib import Path
from typing import Literal

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page as MkDocsPage

from lab_site import blocks, head_start, notebooks, runtime
from lab_site.blocks.model import Page
from lab_site.errors import BuildError
from lab_site.runtime import tools, wheels
from lab_site.site import Site


class LabPlugin(BasePlugin):  # type: ignore[no-untyped-call, type-arg]
    """List it as `lab` under `plugins`."""

    site: Site
    pages: list[Page]
    is_deploying = False

    def on_startup(self, *, command: Literal["build", "gh-deploy", "serve"], dirty: bool) -> None:
        self.is_deploying = command == "gh-deploy"

    def on_config(self, config: MkDocsConfig) -> None:
        if blocks.__name__ not in config.markdown_extensions:
            config.markdown_extensions.append(blocks.__name__)

    def on_files(self, files: Files, *, config: MkDocsConfig) -> Files:
        self.site, self.pages = Site(Path(config.docs_dir)), []
        if not self.site.runtime.can_plot:
            if self.is_deploying:
                raise BuildError(wheels.NO_PLOTTING)
            tools.log.warning(wheels.NO_PLOTTING)
        # What `lab-site assets` left in the docs folder may be out of date.
        kept = [file for file in files if not file.src_uri.startswith(f"{runtime.ASSETS}/")]
        generated = [
            File.generated(config, name, abs_src_path=str(path))
            for name, path in self.site.runtime.public_files().items()
        ]
        return Files([*kept, *generated])

    def on_page_markdown(
        self, markdown: str, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> None:
        self.pages.append(Page(self.site, page.file.src_uri, page.url))
        blocks.current_page.set(self.pages[-1])

    def on_post_page(self, output: str, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        return head_start.add_to(output, next(each for each in self.pages if each.url == page.url))

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        blocks.current_page.set(None)
        head_start.write_search_worker(Path(config.site_dir))
        notebooks.write(self.pages, config.site_url, Path(config.site_dir))
