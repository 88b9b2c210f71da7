"""Numbers as people type them into the page and the command."""

import re

import pytest

from lab_py.analysis.typed import count, number, share, threshold


@pytest.mark.parametrize(
    ("read", "text", "meanings"),
    [
        (number, "1,234", [1234, 1.234]),
        (number, "1,500", [1500, 1.5]),
        (number, "1.500", [1500, 1.5]),
        (threshold, "-123,456", [-123456, -123.456]),
        (count, "1.000", [1000, 1]),
    ],
)
def test_a_number_with_two_meanings_is_refused_with_a_way_to_write_each(read, text, meanings):
    with pytest.raises(ValueError, match="two ways") as refusal:
        read(text)
    offered = re.search(r"Write (.+) or (.+)\.", str(refusal.value)).groups()
    assert list(map(read, offered)) == meanings


@pytest.mark.parametrize(
    ("read", "text", "meaning"),
    [
        (number, "1,5", 1.5),
        (number, "0,125", 0.125),
        (number, "1,234.5", 1234.5),
        (threshold, "1.234", 1.234),
        (count, "1,000", 1000),
        (count, "1.500", 1500),
        (share, "1,000", 1),
        (share, "12,345%", 0.12345),
    ],
)
def test_a_number_with_one_sensible_meaning_is_read(read, text, meaning):
    assert read(text) == meaning
