import pytest

from lab_site.door import Door, DoorError


def test_a_million_rows_with_32_bit_integers(in_pyodide):
    shown = in_pyodide("""
import numpy as np
from lab_py import decisions, metrics
assert np.array([1]).dtype == np.int32
actual = np.arange(1_000_000) % 2
scores = np.arange(1_000_000) // 2 % 4 + actual  # negatives 0..3, positives 1..4, evenly
print(metrics.roc_auc(actual, scores), metrics.average_precision(actual, scores))
print(*metrics.confusion_counts(actual, scores, 2), *metrics.roc_curve(actual, scores).recall)
print(decisions.choose_threshold(actual, scores, range(6), 30_000, 10_000))
""")
    areas, counts, chosen = ([float(word) for word in line.split()] for line in shown.splitlines())
    assert areas == pytest.approx([11.5 / 16, (1 + 2 / 3 + 3 / 5 + 4 / 7) / 4])
    assert counts == [375_000, 250_000, 125_000, 250_000, 0, 0.25, 0.5, 0.75, 1, 1]
    assert chosen == [1]


def test_the_examples_in_lab_py_hold(in_pyodide):
    shown = in_pyodide("""
import doctest, numpy as np
from lab_py import calibration, decisions, metrics, simulator, uncertainty
np.set_printoptions(legacy=False)
results = [doctest.testmod(m) for m in (calibration, decisions, metrics, simulator, uncertainty)]
print(sum(result.failed for result in results), all(result.attempted for result in results))
""")
    assert shown == "0 True\n"


def test_all_of_numpy_and_the_standard_library_import(in_pyodide):
    shown = in_pyodide("""
import importlib, sys, warnings, numpy as np
warnings.simplefilter("ignore")
for name in dir(np):
    getattr(np, name)
assert np.fft.fft([1, 1])[0] == 2 and np.polynomial.Polynomial([1, 2])(1) == 3
for name in sorted(sys.stdlib_module_names - {"antigravity", "this"}):
    if name[0] != "_":
        try:
            importlib.import_module(name)
        except ImportError:
            print(name)
""")
    # Pyodide itself lacks these: they need a terminal, a display or an operating system.
    absent = """curses dbm ensurepip fcntl grp idlelib msvcrt nt pty pwd pydoc_data readline
        resource syslog termios tkinter tty turtle turtledemo venv winreg winsound"""
    assert set(shown.split()) <= set(absent.split())


def test_help_and_source_work(in_pyodide):
    shown = in_pyodide("""
import inspect, numpy as np
from lab_py import metrics
help(np.mean)
print(inspect.getsource(metrics.roc_auc), inspect.getsource(np.ptp))
""")
    for expected in ("Compute the arithmetic mean", "def roc_auc(", "def ptp("):
        assert expected in shown


def test_random_numbers_differ_between_starts(runtime):
    code = "import random, numpy as np\nprint(random.random())\nprint(np.random.rand())"
    door, drawn = Door(runtime.door_command()), []
    for _ in range(2):
        events = door.call({"op": "cell.run", "code": code}).events
        drawn += "".join(event["text"] for event in events).split()
        door.close()
    assert len(set(drawn)) == 4


def test_the_door_recovers_from_an_endless_loop(door, in_pyodide):
    with pytest.raises(DoorError, match="more than 1 seconds"):
        door.call({"op": "cell.run", "code": "while True: pass"}, time_limit=1)
    assert in_pyodide("1 + 1") == "2"


def test_matplotlib_draws_maths_and_writes_other_formats(in_pyodide, needs_plotting):
    shown = in_pyodide(r"""
import io, matplotlib.pyplot as plt
plt.contour([[0, 1], [1, 2]])
plt.title(r"$\sqrt{x}$")
for kind in ("svg", "pdf"):
    plt.savefig(file := io.BytesIO(), format=kind)
    print(file.getvalue()[:4])
""")
    assert shown.startswith("b'<?xm'\nb'%PDF'\nA matplotlib figure")
