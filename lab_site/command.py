"""The `lab-site` command."""

import logging
import shlex
from pathlib import Path

import click

from lab_site import assets as site_assets
from lab_site import starter
from lab_site.runtime import wheels as wheel_sources


@click.group()
def main() -> None:
    """Tools for hosting and adapting the lesson."""
    logging.basicConfig(level=logging.INFO, format="%(message)s")


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def new(folder: Path) -> None:
    """Write the whole module into DIR, to adapt and publish as your own."""
    count = starter.write(folder)
    click.echo(f"Wrote {count} files. README.md there says how to publish them. To see the site:")
    click.echo(f"\n    cd {shlex.quote(str(folder))}\n    mkdocs serve")


@main.command()
@click.option(
    "-f",
    "--config-file",
    default="mkdocs.yml",
    show_default=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The site's configuration.",
)
def assets(config_file: Path) -> None:
    """Check every block, and put the runtime and notebooks in the docs folder, for Zensical."""
    click.echo(f"Wrote {site_assets.write(config_file)}. Next: zensical build --clean")


@main.command()
@click.option("--if-needed", is_flag=True, help="Only if they can be neither found nor downloaded.")
def wheels(if_needed: bool) -> None:
    """Compile matplotlib, Pillow and kiwisolver for the browser, into the cache."""
    if if_needed and wheel_sources.plotting_wheels():
        return
    if missing := wheel_sources.missing_compile_tools():
        problem = f"Compiling the plotting wheels needs Debian with {', '.join(missing)}."
        if not if_needed:
            raise click.ClickException(problem)
        click.echo(f"{problem} Carrying on without matplotlib in the browser.", err=True)
        return
    click.echo("Compiling matplotlib for the browser. This takes a few minutes and 3 GB, once.")
    wheel_sources.compile_wheels()
    click.echo(f"The wheels are in {wheel_sources.compiled_folder()}")
