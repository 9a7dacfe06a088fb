"""Keeps a fault of ours from reaching pytest."""

from __future__ import annotations

import sys


class Guard:
    """Swallows an exception, says so once, and remembers it, so that the report stays unfinished."""

    def __init__(self) -> None:
        self.has_failed = False

    def __enter__(self) -> None:
        return None

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if not isinstance(error, Exception):
            return False
        if not self.has_failed:
            self.has_failed = True
            print("test-receipt: this run was not recorded:", *str(error).split(), file=sys.stderr)
        return True
