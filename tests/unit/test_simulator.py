import pytest

from lab_py import metrics
from lab_py.page import handle
from lab_py.page.widgets.simulator import draw
from lab_py.simulator import simulate


def test_the_figures_in_the_prose(root):
    prose = (root / "docs/simulator.md").read_text()
    opening, rare = draw(0.5, 2.5, 30), draw(0.5, 2.5, 2)
    for sentence in [
        f"{opening['fp']} of the {opening['false_positive_rate-below']} good emails",
        f"That share, {opening['false_positive_rate']},",
        f"{rare['accuracy']} to {rare['baseline']}",
        f"catches {rare['tp']} of the {rare['recall-below']}",
        f"falls to {rare['precision']}, because {rare['fp']} good",
        f"from {opening['auc']} to {rare['auc']}",
    ]:
        assert sentence in prose


def test_each_dot_is_one_email():
    pieces = draw(0.5, 5, 2)
    assert [pieces[f"{kind}-dots"].count("h.01") for kind in ("positive", "negative")] == [20, 980]


def test_a_threshold_step_sends_no_geometry():
    before = {"threshold": "0.5", "quality": "3", "share": "10"}
    request = {"op": "widget.update", "name": "simulator", "values": before | {"threshold": "0.7"}}
    whole, patch = handle(request), handle(request | {"since": before})
    assert handle(request | {"values": before}) | patch == whole
    assert not {"roc", "pr", "positive-dots", "negative-dots"} & patch.keys()
    assert int(patch["fp"]) == metrics.confusion_counts(*simulate(3, 0.1), 0.7).fp


@pytest.mark.parametrize(("quality", "share"), [(-1, 0.3), (2, 30), (float("nan"), 0.3)])
def test_settings_out_of_range_are_refused(quality, share):
    with pytest.raises(ValueError, match="Give a"):
        simulate(quality, share)
