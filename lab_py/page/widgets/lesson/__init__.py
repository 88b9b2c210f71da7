"""The pictures of the start, foundation and explanation pages.

All their controls are prebuilt, so they answer at once and never load Python.
"""
