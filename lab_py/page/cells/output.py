"""Sends a cell's output to the page as it appears, up to a limit."""

import io

from lab_py.page.events import emit

MOST_CHARACTERS = 100_000
MOST_LINES = 2_000
MOST_FIGURES = 20


class Output:
    """Everything that one run shows."""

    def __init__(self) -> None:
        self.characters_left = MOST_CHARACTERS
        self.lines_left = MOST_LINES
        self.figures = 0
        self.is_cut = False

    def show(self, kind: str, text: str) -> None:
        """Send text of one kind: "text", "warning" or "value"."""
        if self.is_cut or not text:
            return
        lines = text[: self.characters_left].splitlines(keepends=True)[: self.lines_left]
        shown = "".join(lines)
        self.characters_left -= len(shown)
        self.lines_left -= shown.count("\n")
        if shown:
            emit(kind, text=shown)
        if len(shown) < len(text):
            self.is_cut = True
            limits = f"{MOST_LINES:,} lines or {MOST_CHARACTERS:,} characters"
            emit("note", text=f"The rest of the output is hidden: a cell shows up to {limits}.")

    def has_room_for_figure(self) -> bool:
        """Counts one more figure, and says whether it may be shown."""
        self.figures += 1
        if self.figures == MOST_FIGURES + 1:
            emit("note", text=f"The other figures are hidden: a cell shows up to {MOST_FIGURES}.")
        return self.figures <= MOST_FIGURES


class Stream(io.TextIOBase):
    """Stands in for `sys.stdout` or `sys.stderr`."""

    encoding = "utf-8"

    def __init__(self, output: Output, kind: str) -> None:
        self.output, self.kind = output, kind

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self.output.show(self.kind, text)
        return len(text)
