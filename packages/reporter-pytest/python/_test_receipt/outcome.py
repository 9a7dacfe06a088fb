"""One test's reports, folded into its outcome."""

from __future__ import annotations

from typing import Any

import pytest

from .plugin import KEY

#: This is more than a receipt keeps of one message.
MAX_TEXT = 12_000


class Outcome:
    def __init__(self) -> None:
        self.facts: dict[str, Any] = {}
        self.attempts = 1
        self.seconds = 0.0
        self.retried_failure = ""

    def add(self, report: pytest.TestReport) -> None:
        marks = getattr(report, KEY, {})
        is_subtest = type(report).__name__.lower() == "subtestreport"
        self.attempts = max(self.attempts, marks.get("attempt", 1))
        self.seconds += 0 if is_subtest else report.duration

        if is_retried(report):
            self.facts, self.retried_failure = {}, format_failure(report)
            self.attempts = max(self.attempts, 2)
        elif self.facts.get("status") == "failed":
            return
        elif report.failed:
            failure = format_failure(report)
            self.facts = {"status": "failed", "failure": failure, "unexpectedPass": failure.startswith("[XPASS")}
        elif report.passed:
            if "raised" in marks:
                self.facts.update(rewritten=True, failure=marks["raised"])
            if report.when == "call" and not is_subtest:
                self.facts.update(status="passed", unexpectedPass=hasattr(report, "wasxfail"))
        elif report.when != "teardown" and not is_subtest:
            self._add_skip(report)

    def _add_skip(self, report: pytest.TestReport) -> None:
        if hasattr(report, "wasxfail"):
            self.facts.update(status="xfail", reason=remove_prefix(str(report.wasxfail), "reason: "))
        elif self.attempts > 1:
            self.facts.update(status="failed", failure=self.retried_failure or "It failed, and was then skipped.")
        else:
            self.facts.update(status="skipped", reason=read_skip_reason(report))

    def to_json(self) -> dict[str, Any]:
        facts = {name: value for name, value in self.facts.items() if value}
        return {"status": "notRun", "durationMs": round(self.seconds * 1000), "attempts": self.attempts, **facts}


def is_retried(report: pytest.TestReport) -> bool:
    """Retry plugins give a failed attempt an outcome of their own, such as "rerun"."""
    return not (report.passed or report.failed or report.skipped)


def format_failure(report: pytest.TestReport | pytest.CollectReport) -> str:
    """pytest puts the error after the traceback, where a cut would lose it."""
    message = getattr(getattr(report.longrepr, "reprcrash", None), "message", "")
    return f"{message}\n{report.longrepr or ''}".strip()[:MAX_TEXT]


def read_skip_reason(report: pytest.TestReport | pytest.CollectReport) -> str:
    reason = report.longrepr[-1] if isinstance(report.longrepr, (tuple, list)) else report.longrepr
    return remove_prefix(str(reason or ""), "Skipped: ")[:MAX_TEXT]


def remove_prefix(text: str, prefix: str) -> str:
    return text[len(prefix) :] if text.startswith(prefix) else text
