"""The tool for a reader's own scores, as the text that `lab-report` prints."""

import sys
import tempfile
from pathlib import Path

from lab_py.page.scores import arrays
from lab_py.report import arguments, command
from lab_py.scores import read_scores


def report(file: str | Path | None, **options: object) -> None:
    """Report on a file, or with None on the wine sample, and hand its rows to later cells.

    The options are those of `lab-report`: `miss_cost=3` stands for `--miss-cost 3`.
    """
    notebook = vars(sys.modules["__main__"])
    notebook.pop("__attachment__", None)
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
    with tempfile.TemporaryDirectory() as folder:
        if file is None:
            file = Path(folder, "wine-validation.csv")
            file.write_bytes(arrays.sample_file())
        if command.main([str(file), *flags]) in (command.DONE, command.LIMIT_UNMET):
            settings = {key: str(options[key]) for key in arguments.SETTINGS if key in options}
            notebook["__attachment__"] = arrays.pack(Path(file).name, read_scores(file, **settings))
