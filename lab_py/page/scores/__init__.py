"""The tool for a reader's own scores: its words, figures and downloads, and what its page calls."""
