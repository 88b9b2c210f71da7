"""What a page does for its reader, for the same lesson downloaded as a Jupyter notebook.

A notebook's first cell unpacks lab_py and imports this package as `lab`.
"""

from typing import Any

import numpy as np

from lab_py.page.notebook.exercises import Exercises, check
from lab_py.page.notebook.pictures import show
from lab_py.page.notebook.scores import report
from lab_py.page.notebook.study import freeze, memo

__all__ = ["check", "freeze", "memo", "report", "show", "start"]


def start(shell: Any) -> None:
    """Teach an IPython shell `%%check` and `%%uses`."""
    np.set_printoptions(legacy="1.25")  # 0.5, not np.float64(0.5), as on the page
    exercises = Exercises(shell.user_ns)
    shell.register_magic_function(exercises.check_cell, "cell", "check")
    shell.register_magic_function(exercises.run_if_passed, "cell", "uses")
