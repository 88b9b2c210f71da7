"""The picture on the guided page."""
