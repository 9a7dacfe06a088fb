"""Tells a probe which test is running, and skips those that it does without."""

from __future__ import annotations

from typing import Any, Generator

import pytest

from .identity import locate_item


class Follower:
    def __init__(self, probe: Any) -> None:
        self.probe = probe

    def pytest_configure(self, config: pytest.Config) -> None:
        if self.probe.bails:
            config.option.maxfail = 1

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        # All tests share what collection has imported.
        self.probe.enter({})
        wanted = [item for item in items if not self.probe.skips(locate_item(item))]
        if wanted:
            items[:] = wanted
        else:
            # With no test at all pytest fails, and would end the user's script.
            for item in items:
                item.add_marker(pytest.mark.skip)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, Any, None]:
        leave = self.probe.enter(locate_item(item))
        yield
        leave()

    @pytest.hookimpl(hookwrapper=True)
    def pytest_fixture_setup(self, fixturedef: Any, request: pytest.FixtureRequest) -> Generator[None, Any, None]:
        """A fixture that several tests share is set up as a part of the first."""
        if fixturedef.scope == "function":
            yield
            return
        leave = self.probe.enter({"file": str(request.path)} if fixturedef.scope in ("class", "module") else {})
        yield
        leave()
