"""Fixtures that several test files share."""

import os
import signal

import pytest


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    """One JupyterLab and one Chromium page for every browser test. See tests/lab.py."""
    from tests.lab import find_browser, running_lab  # the conda install has no playwright

    if find_browser() is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("No browser found. Install Chromium, or set CHROMIUM to the path of one.")
    with running_lab(tmp_path_factory.mktemp("lab"), has_touch=True) as lab:
        yield lab


@pytest.fixture(scope="session", autouse=True)
def interruptible():
    """A shell's background job starts with interrupts ignored, and some tests send them."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    """Browser tests go last: from the first of them on, playwright holds the event loop."""
    items.sort(key=lambda item: "lab" in getattr(item, "fixturenames", ()))


@pytest.fixture
def only_work_counts(monkeypatch):
    """The search for a repair then finds the same on a slow machine."""
    monkeypatch.setattr("nnlib.exercises.diagnosis.explaining.SECONDS", 60)
