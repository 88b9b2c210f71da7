"""The colours of the page, for matplotlib. Colour-blind readers can tell the classes apart."""

POSITIVE = "#d55e00"
NEGATIVE = "#0072b2"
INK = "#1f2933"
GUIDE = "#8a94a0"
