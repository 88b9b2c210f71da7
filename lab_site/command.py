"""The `lab-site` command."""

import logging

import click

from lab_site.runtime import wheels as wheel_sources


@click.group()
def main() -> None:
    """Tools for hosting and adapting the lesson."""
    logging.basicConfig(level=logging.INFO, format="%(message)s")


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
