"""What only the process that collects and runs the tests can see. Under xdist that is each worker."""

from __future__ import annotations

import json
import traceback
from collections import Counter
from types import ModuleType
from typing import Any, Generator

import pytest

from .guard import Guard
from .identity import locate_item
from .outcome import MAX_TEXT, is_retried
from .plugin import KEY


class Witness:
    def __init__(self, config: pytest.Config, guard: Guard) -> None:
        self.config = config
        self.guard = guard
        #: Each item, and how many before it have its id.
        self.repeats: dict[pytest.Item, int] = {}
        self.ids: Counter[str] = Counter()
        self.selected: set[pytest.Item] = set()
        self.files: set[str] = set()
        self.raised: dict[pytest.Item, str] = {}
        self.attempts: dict[pytest.Item, int] = {}
        self.failing: set[pytest.Item] = set()
        self.was_cut_off = False

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        with self.guard:
            self._number_repeat(item)

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        with self.guard:
            # Before pytest 8 a package is a module too. A doctest module is source code.
            if isinstance(collector, pytest.Module) and type(collector).__name__ not in ("Package", "DoctestModule"):
                self.files.add(str(collector.path))

    @pytest.hookimpl(trylast=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        with self.guard:
            self.selected = set(session.items)
            # Hooks may have changed ids, and may have put copies in the place of items, which come first.
            collected = list(self.repeats)
            self.repeats, self.ids = {}, Counter()
            for item in session.items:
                self._number_repeat(item)
            taken = set(self.ids)
            for item in collected:
                if item.nodeid not in taken:
                    self._number_repeat(item)

    # As the innermost wrappers, these hooks see an exception before any other hook can swallow it.
    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> Generator[None, Any, None]:
        self.raised.pop(pyfuncitem, None)
        self._note_exception(pyfuncitem, (yield).excinfo)

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, Any, None]:
        self.raised.pop(item, None)
        self._note_exception(item, (yield).excinfo)

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> Generator[None, Any, None]:
        result = yield
        with self.guard:
            if call.excinfo:
                self._note_exception(item, (call.excinfo.type, call.excinfo.value))
            if not result.excinfo and (marks := self._collect_marks(item, call.when)):
                # xdist carries a report's attributes to the controller.
                setattr(result.get_result(), KEY, marks)

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        with self.guard:
            # pytest-retry logs the same report again, with the outcome of the last attempt.
            if is_retried(report):
                getattr(report, KEY, {}).pop("raised", None)

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        # A subclass of KeyboardInterrupt is how pytest itself stops after errors in collection, or for --maxfail.
        self.was_cut_off = excinfo.type is KeyboardInterrupt or not issubclass(excinfo.type, KeyboardInterrupt)

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        if hasattr(self.config, "workeroutput"):
            # The facts go as JSON, since a value that xdist cannot send would end the run.
            with self.guard:
                self.config.workeroutput[KEY] = json.dumps(self.collect_facts())
            if self.guard.fault:
                self.config.workeroutput[KEY] = json.dumps({"fault": self.guard.fault})

    def collect_facts(self) -> dict[str, Any]:
        plugins = self.config.pluginmanager
        installed = [plugin for plugin, _ in plugins.list_plugin_distinfo()]
        own = [plugin for plugin in plugins.get_plugins() if isinstance(plugin, ModuleType) and plugin not in installed]
        setup_files = [getattr(plugin, "__file__", None) for plugin in own if not plugin.__name__.startswith("_pytest")]
        return {
            "items": [
                (str(item.nodeid), repeat, item in self.selected, locate_item(item))
                for item, repeat in self.repeats.items()
            ],
            "files": list(self.files),
            "setupFiles": [file for file in setup_files if file],
            "isWhole": not self.was_cut_off,
        }

    def _number_repeat(self, item: pytest.Item) -> int:
        if item not in self.repeats:
            self.repeats[item] = self.ids[item.nodeid]
            self.ids[item.nodeid] += 1
        return self.repeats[item]

    def _note_exception(self, item: pytest.Item, excinfo: tuple[Any, ...] | None) -> None:
        with self.guard:
            if excinfo:
                text = "".join(traceback.format_exception_only(*excinfo[:2]))[:MAX_TEXT]
                self.raised[item] = text.encode(errors="backslashreplace").decode()

    def _collect_marks(self, item: pytest.Item, when: str) -> dict[str, Any]:
        """Attempts are counted here, since some retry plugins log no report of those that failed."""
        if when == "setup" and item in self.failing:
            self.failing.remove(item)
            self.attempts[item] = self.attempts.get(item, 1) + 1
        raised = self.raised.pop(item, None)
        if raised and not raised.startswith(("Skipped", "_pytest.outcomes.XFailed")):
            self.failing.add(item)
        marks = {"repeat": self._number_repeat(item), "attempt": self.attempts.get(item), "raised": raised}
        return {name: value for name, value in marks.items() if value}
