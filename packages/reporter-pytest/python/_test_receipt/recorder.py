"""Follows one run from the process that the user started, and leaves its report in the spool."""

from __future__ import annotations

import json
import os
from collections import defaultdict
from typing import Any, Generator

import pytest

from .guard import Guard
from .identity import locate_node_id
from .invocation import create_unfinished_report, is_informational, read_run_settings
from .outcome import MAX_TEXT, Outcome, format_failure, read_skip_reason
from .plugin import KEY
from .refusal import INSIDE_VARIABLE
from .spool import SpoolFile
from .witness import Witness

DESELECTED = {"notRunCause": "filter", "reason": "deselected"}


class Recorder:
    def __init__(self, file: str, guard: Guard) -> None:
        self.guard = guard
        self.file = SpoolFile(file)
        self.report: dict[str, Any] = {}
        self.outcomes: defaultdict[tuple[str, int], Outcome] = defaultdict(Outcome)
        self.collectors: dict[str, pytest.CollectReport] = {}
        self.witnessed: list[dict[str, Any]] = []
        self.internal_errors: list[str] = []

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_load_initial_conftests(self, early_config: pytest.Config) -> Generator[None, Any, None]:
        """Saves an unfinished report before any conftest.py can end the process."""
        with self.guard:
            os.environ[INSIDE_VARIABLE] = "1"
            # A script may call pytest.main() again.
            early_config.add_cleanup(clear_inside_variable)
            self.witness = Witness(early_config, self.guard)
            early_config.pluginmanager.register(self.witness)
            self.report = create_unfinished_report(early_config)
            self._save()
        yield

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_cmdline_main(self, config: pytest.Config) -> Generator[None, Any, None]:
        result = yield
        with self.guard:
            if not self.report or self.guard.fault:
                return
            if is_informational(config):
                self.file.discard()
            elif result.excinfo:
                self._save(completed=False, exitCode=None)
            elif self.report["exitCode"] != (code := int(result.get_result() or 0)):
                self._save(exitCode=code)

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[KEY] = True

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        # A worker that crashed has no output. xdist reports its test as failed.
        with self.guard:
            facts = json.loads(getattr(node, "workeroutput", {}).get(KEY, "{}"))
            if "fault" in facts:
                self.guard.note_fault(facts["fault"])
            elif facts:
                self.witnessed.append(facts)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if not report.passed:
            self.collectors[report.nodeid] = report

    @pytest.hookimpl(trylast=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        with self.guard:
            self.outcomes[report.nodeid, getattr(report, KEY, {}).get("repeat", 0)].add(report)

    def pytest_internalerror(self, excrepr: object) -> None:
        with self.guard:
            self.internal_errors.append(str(excrepr)[-MAX_TEXT:])

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> Generator[None, Any, None]:
        """Saves before the other hooks, in which projects call os._exit to be rid of hanging threads."""
        with self.guard:
            if self.report:
                self.report.update(self._collect_results(session.config), exitCode=int(session.exitstatus))
                self._save()
        yield

    def _save(self, **changes: object) -> None:
        # After a fault the file holds the refusal.
        if not self.guard.fault:
            self.file.write({**self.report, **changes})

    def _collect_results(self, config: pytest.Config) -> dict[str, Any]:
        witnessed = [*self.witnessed, self.witness.collect_facts()]
        locations = {(nodeid, repeat): rest for facts in witnessed for nodeid, repeat, *rest in facts["items"]}
        tests = []
        for key in {**locations, **self.outcomes}:
            is_selected, location = locations.get(key) or (True, locate_node_id(key[0], config.rootpath))
            unrun = {"status": "notRun", **({} if is_selected else DESELECTED)}
            tests.append({**location, **(self.outcomes[key].to_json() if key in self.outcomes else unrun)})

        errors = [{"kind": "other", "message": message} for message in self.internal_errors]
        for nodeid, report in self.collectors.items():
            location = locate_node_id(nodeid, config.rootpath)
            if report.skipped:
                tests.append({**location, "status": "skipped", "reason": read_skip_reason(report)})
            else:
                del location["title"]
                errors.append({**location, "kind": "load", "message": format_failure(report)})
        return {
            **read_run_settings(config),
            **{name: sorted({file for each in witnessed for file in each[name]}) for name in ("files", "setupFiles")},
            "tests": tests,
            "errors": errors,
            "completed": all(facts["isWhole"] for facts in witnessed) and not self.internal_errors,
        }


def clear_inside_variable() -> None:
    os.environ.pop(INSIDE_VARIABLE, None)
