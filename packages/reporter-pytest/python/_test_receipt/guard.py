"""Keeps a fault of ours from reaching pytest."""

from __future__ import annotations

from typing import Callable


class Guard:
    """Swallows exceptions, and remembers the first, for which the run is refused."""

    def __init__(self, on_fault: Callable[[str], None] = lambda fault: None) -> None:
        self.on_fault = on_fault
        self.fault: str | None = None

    def __enter__(self) -> None:
        return None

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if not isinstance(error, Exception):
            return False
        self.note_fault(" ".join(f"{type(error).__name__}: {error}".split()))
        return True

    def note_fault(self, fault: str) -> None:
        if self.fault is None:
            self.fault = fault
            self.on_fault(fault)
