"""The `lab-report` command: the page for your own scores, in a terminal."""
