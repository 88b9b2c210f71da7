"""Builds the site: Markdown blocks, the Python runtime for browsers, and a MkDocs plugin."""
