"""A notebook's first code cell, which carries lab_py and everything else that its cells need."""

import base64
import io
import zipfile

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from lab_py.page.notebook import carried
from lab_site.notebooks.forms import Draft
from lab_site.runtime import AUTHOR_MODULES, lesson

ADVICE = (
    "*Run the next cell first. It holds the lesson's own Python package, `lab_py`, and unpacks it "
    "into a temporary folder. You need Python 3.11 or newer, with NumPy 2.2 and matplotlib. "
    "Where the text asks you to drag or press something, edit the cell and run it again.*"
)
CODE = """\
# @title Set up the lesson
import base64, io, sys, tempfile, zipfile

_archive = "{archive}"
_folder = tempfile.TemporaryDirectory()
zipfile.ZipFile(io.BytesIO(base64.b64decode(_archive))).extractall(_folder.name)
sys.path.insert(0, _folder.name)
for _name in [name for name in sys.modules if name.partition(".")[0] == "lab_py"]:
    del sys.modules[_name]  # from an earlier run of this cell

from lab_py.page import notebook as lab

lab.start(get_ipython())"""
FOLDED = {"jupyter": {"source_hidden": True}, "cellView": "form"}  # for Jupyter, and for Colab


def cells(draft: Draft) -> list[NotebookNode]:
    """A word of advice and the folded cell."""
    archive = base64.b64encode(_archive(draft)).decode()
    return [new_markdown_cell(ADVICE), new_code_cell(CODE.format(archive=archive), metadata=FOLDED)]


def _archive(draft: Draft) -> bytes:
    site = draft.page.site
    paths = lesson.sources(site.docs_dir / AUTHOR_MODULES)
    paths[carried.STYLESHEET] = site.runtime.scripts.public / site.runtime.scripts.stylesheet
    files = {name: path.read_bytes() for name, path in paths.items()}
    files |= {carried.EXERCISE.format(name=n): text.encode() for n, text in draft.exercises.items()}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)  # with no date
    return packed.getvalue()
