import pytest

from lab_site.door import Door


@pytest.fixture(scope="session")
def door(runtime):
    door = Door(runtime.door_command())
    yield door
    door.close()


@pytest.fixture
def in_pyodide(door):
    """Runs code on the site's Pyodide and returns what it printed. An error fails the test."""

    def run(code):
        answer = door.call({"op": "cell.run", "code": code}, time_limit=180)
        shown = "".join(event["text"] for event in answer.events)
        assert answer.reply["ok"], shown
        return shown

    return run
