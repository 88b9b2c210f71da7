"""The matplotlib backend for cells: `plt.show()` sends each open figure to the page as a PNG."""

import base64
import io
import struct
import sys

from matplotlib._pylab_helpers import Gcf
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from lab_py.page.cells.output import Stream
from lab_py.page.events import emit

FigureCanvas = FigureCanvasAgg
DOTS_PER_INCH = 160
CSS_PIXELS_PER_INCH = 96
MOST_DOTS = 3000  # along either side, however large the figure


def show(*, block: bool | None = None) -> None:
    """Send every open figure, then close them all."""
    try:
        for manager in sorted(Gcf.get_all_fig_managers(), key=lambda manager: manager.num):
            if not isinstance(sys.stdout, Stream) or sys.stdout.output.has_room_for_figure():
                _send(manager.canvas.figure)
    finally:
        Gcf.destroy_all()


def _send(figure: Figure) -> None:
    dpi = min(DOTS_PER_INCH, MOST_DOTS / max(figure.get_size_inches()))
    # A layout engine has already made the labels fit, and trimming would draw everything twice.
    trim = None if figure.get_layout_engine() else "tight"
    file = io.BytesIO()
    figure.savefig(file, format="png", dpi=dpi, bbox_inches=trim)
    png = file.getvalue()
    width, height = (round(n * CSS_PIXELS_PER_INCH / dpi) for n in struct.unpack(">II", png[16:24]))
    encoded = base64.b64encode(png).decode()
    emit("figure", png=encoded, width=width, height=height, text=_describe(figure))


def _describe(figure: Figure) -> str:
    sentences = ["A matplotlib figure", figure.get_suptitle()]
    for axes in figure.axes:
        labels = axes.get_ylabel(), axes.get_xlabel()
        sentences += [axes.get_title(), " against ".join(labels) if all(labels) else ""]
    return ". ".join(filter(None, sentences)) + "."
