"""The file in which `test-receipt run` finds a run's report."""

from __future__ import annotations

import json
import os
import time
from typing import Any


class SpoolFile:
    def __init__(self, folder: str) -> None:
        self.pid = os.getpid()
        # The names sort in the order in which the runs began.
        name = f"{time.time_ns() // 1_000_000}-{self.pid}-{os.urandom(5).hex()}"
        self.file = os.path.join(folder, f"{name}.json")
        self.temporary = os.path.join(folder, f".{name}.tmp")

    def write(self, report: dict[str, Any]) -> None:
        # A test may fork, and its child may run on to the end of the session.
        if os.getpid() != self.pid:
            return
        with open(self.temporary, "w", encoding="ascii") as file:
            file.write(json.dumps(report))
        os.replace(self.temporary, self.file)

    def discard(self) -> None:
        os.remove(self.file)
