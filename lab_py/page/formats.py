"""How numbers are written on the page."""

import math

UNDEFINED = "undefined"


def percent(rate: float) -> str:
    """A rate to one decimal. Only a rate of exactly 0 or 1 is shown as 0.0% or 100.0%.

    Examples:
        >>> percent(275 / 345), percent(0.9999), percent(math.nan)
        ('79.7%', '>99.9%', 'undefined')
    """
    if math.isnan(rate):
        return UNDEFINED
    text = f"{rate:.1%}"
    if 0 < rate < 1:
        return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)
    return text


def decimal(value: float, digits: int = 3) -> str:
    """A number with a fixed count of decimals."""
    return UNDEFINED if math.isnan(value) else f"{value:z.{digits}f}"
