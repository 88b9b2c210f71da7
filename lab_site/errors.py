"""The one error that a build reports to its author."""

from mkdocs.exceptions import PluginError


class BuildError(PluginError):
    """Stops the build with this message and no traceback."""
