"""The probe's end inside each Python process of a run, with the files of ../../switches/protocol.ts.

Instrumented code asks it whether a switch is on, and the pytest plugin tells it which test is running.
"""

from __future__ import annotations

import builtins
import json
import os
import sys
from contextlib import suppress
from os import close, getpid, stat, write  # Tests may replace the functions of `os` and `time`.
from os import open as open_descriptor
from os.path import dirname, join, relpath
from time import monotonic
from typing import TYPE_CHECKING, Any
from unicodedata import normalize

if TYPE_CHECKING:
    from collections.abc import Callable

TRACE = join(dirname(__file__), "trace")
HOT_HITS = 10_000
ENCODE = json.JSONEncoder().encode


class EndlessLoop(BaseException):
    """Not an Exception, which the loop itself might catch."""


class Switchboard:
    def __init__(self, root: str, trial: dict[str, Any]) -> None:
        self.root = root
        self.bails: bool = trial.get("bail", False)
        self.records_coverage: bool = trial.get("recordsCoverage", False)
        self.mutant: int | None = trial.get("mutant")
        self.max_hits: float = trial.get("maxHits", float("inf"))
        self.files: list[str] | None = trial.get("files")
        self.skipped = set(trial.get("skipped", []))
        self.counts: dict[int, int] = {}
        self.reset()

    def reset(self) -> None:
        """A forked child runs no test itself."""
        self.name = f"{getpid()}-{monotonic()}"
        self.scopes = 0
        #: The switches that the trace has for the tests that are running.
        self.traced: set[int] = set()
        self.looked_at = 0.0
        self.trace_size = 0

    def is_on(self, switch: int) -> bool:
        if not self.records_coverage and switch != self.mutant:
            return False
        count = self.counts[switch] = self.counts.get(switch, 0) + 1
        if self.records_coverage:
            if count == HOT_HITS:
                self.write(kind="hot", switches=[switch])
            if not self.scopes:
                self.notice_other_tests()
            if switch not in self.traced:
                self.traced.add(switch)
                self.write(kind="hits", switches=[switch])
            return False
        if count == 1:
            self.write(kind="hits", switches=[switch])
        if count <= self.max_hits:
            return True
        if count == self.max_hits + 1:
            self.write(kind="endless-loop")
        raise EndlessLoop("test-receipt stopped an endless loop")

    def enter(self, scope: dict[str, Any]) -> Callable[[], None]:
        """Counts the code that runs from now on for a test, a file or the run. Gives the function that ends this."""
        number = self.scopes = self.scopes + 1
        place = {"file": self.to_repo_path(scope["file"])} if "file" in scope else {}
        title = {"title": scope["title"]} if "title" in scope else {}
        self.change_scope(kind="enter", scope=number, **place, **title)
        return lambda: self.change_scope(kind="leave", scope=number)

    def skips(self, test: dict[str, Any]) -> bool:
        file = self.to_repo_path(test["file"]) if "file" in test else ""
        return (self.files is not None and file not in self.files) or "\0".join([file, *test["title"]]) in self.skipped

    def notice_other_tests(self) -> None:
        """A server may serve many tests. When another process has written to the trace, one may have begun."""
        if monotonic() - self.looked_at < 0.001:
            return
        self.looked_at = monotonic()
        with suppress(OSError):
            if (size := stat(TRACE).st_size) != self.trace_size:
                self.traced.clear()
                self.trace_size = size

    def change_scope(self, **entry: Any) -> None:
        self.traced.clear()
        self.write(**entry)

    def write(self, **entry: Any) -> None:
        with suppress(OSError):  # This process may have outlived the probe.
            descriptor = open_descriptor(TRACE, os.O_WRONLY | os.O_APPEND)
            self.trace_size += write(descriptor, f"{ENCODE({'by': self.name, **entry})}\n".encode())
            close(descriptor)

    def to_repo_path(self, file: str) -> str:
        stored = relpath(file, self.root).replace(os.sep, "/")
        # On macOS git lists a name with its accents composed, whichever form the disk has.
        return normalize("NFC", stored) if sys.platform == "darwin" else stored


def install(root: str) -> None:
    with open(join(dirname(__file__), "trial.json"), encoding="utf-8") as file:
        switchboard = Switchboard(root, json.load(file))
    vars(builtins).update(_test_receipt_probe=switchboard, _test_receipt_switch=switchboard.is_on)
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=switchboard.reset)
