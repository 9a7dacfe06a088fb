"""What every pytest loads. It decides whether this one is recorded, and in which role."""

from __future__ import annotations

import os

import pytest

SPOOL_VARIABLE = "TEST_RECEIPT_SPOOL"
INSIDE_VARIABLE = "TEST_RECEIPT_INSIDE"
#: The key in xdist's `workerinput` and `workeroutput`, and the attribute on a report.
KEY = "test_receipt"


def pytest_addoption(pluginmanager: pytest.PytestPluginManager) -> None:
    """The first hook of a run."""
    spool = os.environ.get(SPOOL_VARIABLE)
    if not spool or os.environ.get(INSIDE_VARIABLE):
        return
    from .guard import Guard

    guard = Guard()
    with guard:
        if not hasattr(pytest, "Stash"):
            raise RuntimeError(f"pytest {pytest.__version__} is older than 7. Use --junitxml with run --junit.")
        from .recorder import Recorder

        pluginmanager.register(Recorder(spool, guard))


def pytest_configure(config: pytest.Config) -> None:
    if getattr(config, "workerinput", {}).get(KEY):
        from .guard import Guard
        from .witness import Witness

        config.pluginmanager.register(Witness(config, Guard()))
