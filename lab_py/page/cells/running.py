"""Runs one cell in a fresh namespace."""

import ast
import contextlib
import io
import linecache
import os
import sys
import types
import warnings
from collections.abc import Iterator
from typing import Any

import numpy as np

from lab_py.page.cells import errors
from lab_py.page.cells.output import Output, Stream
from lab_py.page.events import emit, heard_by

BACKEND = "lab_py.page.cells.figures"
MEDDLING = {"setattr", "delattr", "vars", "__dict__", "__builtins__", "modules", "exec", "patch"}


def run_cell(
    code: str,
    needs: dict[str, str] | None = None,
    uses: dict[str, str] | None = None,
    data: bytes | None = None,
) -> dict[str, Any]:
    """Run `code` after the cells that it needs, given as id: code. Their output is not shown.

    `uses` maps a function's name to code that defines it. The cell gets only that function, so
    one exercise's other names cannot replace another's.

    The reply says whether it ran through, which line to mark if not, and whether the code may have
    changed a library. The page then replaces this interpreter, so that no other cell is affected.
    `data` is what another element of the page hands to the cell, as `__attachment__`.
    """
    needs, uses, output, problem = needs or {}, uses or {}, Output(), None
    spoiled = any(map(_may_change_libraries, [code, *needs.values(), *uses.values()]))
    with fresh_namespace() as namespace:
        if data is not None:
            namespace["__attachment__"] = data
        try:
            with heard_by(None), captured(Output()):
                for name, source in needs.items():
                    execute(source, namespace, f"{errors.EARLIER_CELL}, {name}>")
                    _show_figures()
                for name, source in uses.items():
                    own: dict[str, Any] = {"__name__": "__main__"}
                    execute(source, own, f"{errors.EARLIER_CELL}, {name}>")
                    namespace[name] = own[name]
                    _show_figures()
            with captured(output):
                value = execute(code, namespace)
                if value is not None and not _is_drawing(value):
                    output.show("value", repr(value))
                _show_figures()
        except SystemExit:
            emit("note", text="The code called exit(), which ends this run.")
        except BaseException as error:
            problem = errors.describe(error)
            spoiled |= isinstance(error, MemoryError)  # WebAssembly never gives memory back
            emit("error", text=problem.text)
            if problem.hint:
                emit("hint", text=problem.hint)
    return {"ok": problem is None, "line": problem and problem.line, "spoiled": spoiled}


def execute(code: str, namespace: dict[str, Any], filename: str = errors.CELL) -> Any:
    """Run code, and return the value of its last line if that is an expression."""
    linecache.cache[filename] = (len(code), None, code.splitlines(keepends=True), filename)
    module = ast.parse(code, filename)
    last = module.body[-1] if module.body else None
    if not isinstance(last, ast.Expr):
        return exec(compile(module, filename, "exec"), namespace)
    module.body.pop()
    exec(compile(module, filename, "exec"), namespace)
    return eval(compile(ast.Expression(last.value), filename, "eval"), namespace)


@contextlib.contextmanager
def fresh_namespace() -> Iterator[dict[str, Any]]:
    """An empty `__main__`. Afterwards, settings that the code changed are put back."""
    os.environ["MPLBACKEND"] = f"module://{BACKEND}"
    main, recursion_limit = sys.modules["__main__"], sys.getrecursionlimit()
    sys.modules["__main__"] = module = types.ModuleType("__main__")
    try:
        with np.printoptions(legacy="1.25"), np.errstate():  # 0.5, not np.float64(0.5)
            yield vars(module)
    finally:
        sys.modules["__main__"] = main
        sys.setrecursionlimit(recursion_limit)
        for name in ("random", "numpy.random"):
            if name in sys.modules:
                sys.modules[name].seed()
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            pyplot.close("all")
            pyplot.rcdefaults()


@contextlib.contextmanager
def captured(output: Output) -> Iterator[None]:
    """Send printed text and warnings to `output`, and leave `input()` nothing to read."""

    def show_warning(message: Any, category: Any, filename: str, line: int, *_: Any) -> None:
        place = f"Line {line}: " if filename == errors.CELL else ""
        output.show("warning", f"{place}{category.__name__}: {message}\n")

    streams = sys.stdin, sys.stdout, sys.stderr
    sys.stdin, sys.stdout = io.StringIO(), Stream(output, "text")
    sys.stderr = Stream(output, "warning")
    try:
        with warnings.catch_warnings():
            warnings.showwarning = show_warning  # type: ignore[assignment]
            yield
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams


def _show_figures() -> None:
    if "matplotlib.pyplot" in sys.modules:
        from lab_py.page.cells import figures

        figures.show()


def _is_drawing(value: object) -> bool:
    """Plotting calls return what they drew, which nobody wants to see as text."""
    parts = value if isinstance(value, list | tuple) else [value]
    return any(type(part).__module__.startswith("matplotlib.") for part in parts[:100])


def _may_change_libraries(code: str) -> bool:
    """Errs toward yes, since a needless restart costs little and happens in the background."""
    with contextlib.suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        for node in ast.walk(ast.parse(code)):
            match node:
                case ast.Attribute(value=ast.Name(id="self")):
                    pass
                case ast.Attribute(ctx=ast.Store() | ast.Del()):
                    return True
                case ast.Attribute(attr=name) | ast.Name(id=name) if name in MEDDLING:
                    return True
    return False
