"""The one door into lab_py for the page's workers, the site build and the tests.

A request and its reply are plain JSON data. A request's `op` names a function in `OPERATIONS`
and its other keys are that function's keyword arguments.
"""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from lab_py.page import events

# Named, not imported: a page pays only for the code that it uses.
OPERATIONS = {
    "cell.complete": "cells.completion:attribute_names",
    "cell.imports": "cells.imports:imported_modules",
    "cell.run": "cells.running:run_cell",
    "exercise.check": "grading.checking:check_for_page",
    "exercise.prepare": "grading.authoring:prepare",
    "exercise.warm_up": "grading.checking:warm_up",
    "study.freeze": "study.record:new_run",
    "study.memo": "study.memo:draw",
    "study.memo_text": "study.memo:write",
    "study.report": "study.report:draw",
    "scores.arrays": "scores.operations:packed_arrays",
    "scores.begin": "scores.operations:begin",
    "scores.read": "scores.operations:read",
    "scores.read_second": "scores.operations:read_second",
    "scores.step": "scores.operations:step",
    "scores.view": "scores.operations:view",
    "scores.forget": "scores.operations:forget",
    "scores.warm_up": "scores.operations:warm_up",
    "widget.build": "widgets:build",
    "widget.rehearse": "widgets:rehearse",
    "widget.update": "widgets:update",
}


def handle(request: dict[str, Any], listener: events.Listener | None = None) -> Any:
    """Carry out one request. `listener` hears its events, such as printed text, as they happen."""
    arguments = dict(request)
    module, function = OPERATIONS[arguments.pop("op")].split(":")
    with events.heard_by(listener):
        return getattr(import_module(f"{__name__}.{module}"), function)(**arguments)


def handle_json(request: str, send: Callable[[str], None], attachment: Any = None) -> str:
    """`handle` for JavaScript. An attached Uint8Array arrives as the argument `data`, in bytes."""
    arguments = json.loads(request)
    if attachment is not None:
        arguments["data"] = attachment.to_bytes()
    return json.dumps(handle(arguments, lambda event: send(json.dumps(event))), allow_nan=False)
