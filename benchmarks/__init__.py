"""Timings of everything that a user waits for. `make bench` prints them all."""
