"""What every pytest loads. It decides whether this one is recorded, and in which role."""

from __future__ import annotations

import builtins

import pytest

from .refusal import Refusal

#: The key in xdist's `workerinput` and `workeroutput`, and the attribute on a report.
KEY = "test_receipt"


def pytest_addoption(pluginmanager: pytest.PytestPluginManager) -> None:
    """pytest calls this hook first, so the recording begins here."""
    refusal = Refusal()
    if not refusal.begin_run():
        return
    from .guard import Guard

    pluginmanager.register(refusal)
    guard = Guard(refusal.refuse_for_fault)
    with guard:
        if not hasattr(pytest, "Stash"):
            refusal.refuse_as_too_old("pytest", pytest.__version__, "7")
            return
        from .recorder import Recorder

        pluginmanager.register(Recorder(refusal.file, guard))
        _follow_tests(pluginmanager)


def pytest_configure(config: pytest.Config) -> None:
    if getattr(config, "workerinput", {}).get(KEY):
        from .guard import Guard
        from .witness import Witness

        config.pluginmanager.register(Witness(config, Guard()))
        _follow_tests(config.pluginmanager)


def _follow_tests(pluginmanager: pytest.PytestPluginManager) -> None:
    """`probe` puts this object into each Python process of its runs."""
    if probe := getattr(builtins, "_test_receipt_probe", None):
        from .follower import Follower

        pluginmanager.register(Follower(probe))
