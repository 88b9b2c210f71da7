"""Runs inside Pyodide: compiles every Python file under /work, for the folder named in it."""

import compileall
import os
import sys
import warnings
from pathlib import Path
from py_compile import PycInvalidationMode

if __name__ == "__main__":
    warnings.simplefilter("ignore", SyntaxWarning)
    (tree,) = Path("/work").iterdir()
    mounted_at = "/lesson" if tree.name == "lesson" else Path(os.__file__).parent
    # Unchecked bytecode is used without reading its source, which is a separate download.
    mode = PycInvalidationMode.UNCHECKED_HASH
    if not compileall.compile_dir(tree, ddir=mounted_at, quiet=1, invalidation_mode=mode):
        raise SyntaxError("A Python file does not compile. Its name and line are printed above.")

    if (tree / "packages/matplotlib").exists():
        # Importing this lists the fonts, which then never has to happen in a browser.
        os.environ["MPLCONFIGDIR"] = str(tree / "matplotlib-cache")
        sys.path.insert(0, str(tree / "packages"))
        import matplotlib.font_manager  # noqa: F401
