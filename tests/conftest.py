from pathlib import Path

import pytest

from lab_site.site import Site

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def runtime():
    return Site(ROOT / "docs").runtime


@pytest.fixture
def needs_plotting(runtime):
    if not runtime.can_plot:
        pytest.skip("this runtime has no matplotlib: run `make wheels` or set LAB_WHEELHOUSE")
