"""Runs the code in a cell and reports what it printed, drew or raised."""
