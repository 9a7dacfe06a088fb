"""The file in which `test-receipt run` finds a run's report."""

from __future__ import annotations

import json
import os
import re
from contextlib import suppress
from time import sleep
from typing import Any

PAUSES_S = (0.01, 0.04, 0.16, 0.64, 1.28)


class SpoolFile:
    def __init__(self, file: str) -> None:
        self.pid = os.getpid()
        self.file = file
        self.temporary = f"{file}.tmp"
        self.secrets: set[tuple[str, str]] = set()

    def write(self, report: dict[str, Any]) -> None:
        # A test may fork, and its child may run on to the end of the session.
        if os.getpid() != self.pid:
            return
        self.secrets |= list_secret_variables()
        with open(self.temporary, "w", encoding="ascii") as file:
            file.write(json.dumps({**report, "secrets": sorted(self.secrets)}))
        # On Windows a virus scanner holds a new file open for a moment.
        for pause in PAUSES_S:
            with suppress(PermissionError):
                os.replace(self.temporary, self.file)
                return
            sleep(pause)
        os.replace(self.temporary, self.file)

    def discard(self) -> None:
        os.remove(self.file)


def list_secret_variables() -> set[tuple[str, str]]:
    """The variables whose name or value hints at a secret, or that hold a URL. `run` decides what to mask."""
    names = os.environ.get("TEST_RECEIPT_MASKED_NAMES", "^$")
    return {
        (name, value)
        for name, value in os.environ.items()
        if re.search(names, f"{name}={value}", re.IGNORECASE) or "://" in value
    }
