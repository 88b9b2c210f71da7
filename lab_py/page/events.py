"""Lets a running operation report to the page before it has finished."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

Event = dict[str, Any]
Listener = Callable[[Event], None]

_listeners: list[Listener | None] = [None]


def emit(kind: str, **details: Any) -> None:
    """Send one event to whoever made the current request."""
    if listener := _listeners[-1]:
        listener({"kind": kind, **details})


@contextmanager
def heard_by(listener: Listener | None) -> Iterator[None]:
    """Send the events of the enclosed code to `listener`."""
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.pop()
