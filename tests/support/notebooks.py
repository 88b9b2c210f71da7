"""Runs notebooks on a real Jupyter kernel."""

import os

from nbclient import NotebookClient


def executed(notebook, folder):
    """Run All, from `folder`. Any error fails, and so does using this checkout's lab_py."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    client = NotebookClient(notebook, timeout=120, resources={"metadata": {"path": folder}})
    with client.setup_kernel(env=environment):
        for index, cell in enumerate(notebook.cells):
            client.execute_cell(cell, index)
        proof = "import lab_py; assert lab_py.__file__.startswith(_folder.name)"
        assert client.wait_for_reply(client.kc.execute(proof))["content"]["status"] == "ok"
    return notebook


def printed(notebook_or_cell):
    """The plain text of the outputs."""
    return "".join(
        output.get("text") or output.data["text/plain"]
        for cell in notebook_or_cell.get("cells", [notebook_or_cell])
        for output in cell.get("outputs", [])
    )
