"""Foresees a cell's imports, so that the page can download them before the cell runs."""

import ast

# NumPy loads these on first use, with no import statement to give them away.
NUMPY_ON_DEMAND = {"random", "fft", "ma", "polynomial", "testing", "char", "strings", "rec"}
IMPORTED_BY = {
    "lab_py": "numpy.typing",
    "lab_py.plots": "matplotlib",
    "pylab": "matplotlib",
    **{f"numpy.{name}": "numpy.ma" for name in ("unique", "median", "quantile", "percentile")},
}


def imported_modules(source: str) -> list[str]:
    """Dotted names that the code may import. Some will turn out not to be modules."""
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    names = set()
    for node in ast.walk(tree):
        match node:
            case ast.Import():
                names |= {alias.name for alias in node.names}
            case ast.ImportFrom(module=str(module)):
                names |= {module, *(f"{module}.{alias.name}" for alias in node.names)}
            case ast.Attribute(value=ast.Name(id="np" | "numpy"), attr=name):
                if name in NUMPY_ON_DEMAND or f"numpy.{name}" in IMPORTED_BY:
                    names.add(f"numpy.{name}")
            case ast.Call(func=ast.Name(id="help")):
                names.add("pydoc")
    names |= {name.partition(".")[0] for name in names}
    return sorted(names | {IMPORTED_BY[name] for name in names & IMPORTED_BY.keys()})
