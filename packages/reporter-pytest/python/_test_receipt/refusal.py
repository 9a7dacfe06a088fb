"""Tells `test-receipt run` that a pytest ran and could not be recorded.

Any Python and any pytest must be able to run this file, so its types are comments and it imports nothing of ours.
"""

from __future__ import absolute_import

import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SPOOL_VARIABLE = "TEST_RECEIPT_SPOOL"
INSIDE_VARIABLE = "TEST_RECEIPT_INSIDE"
#: With one of these pytest prints something and is done. That is no run, not even an empty one.
INFORMATIONAL = ("help", "version", "markers", "showfixtures", "show_fixtures_per_test", "cacheshow")
OR_USE_JUNIT = "Or add --junitxml=FILE to pytest, and name that file with --junit."


class Refusal:
    """A plugin of pytest that does nothing until the run is refused."""

    def __init__(self):
        # type: () -> None
        #: Where the run's report goes, be it a refusal or not. The names sort in the order in which the runs began.
        self.file = ""
        self.is_refused = False

    def begin_run(self):
        # type: () -> bool
        """Gives False if no `run` is there to hear of this pytest, or if a test started it."""
        spool = os.environ.get(SPOOL_VARIABLE)
        if not spool or os.environ.get(INSIDE_VARIABLE):
            return False
        self.file = os.path.join(spool, "%d-%d-%x.json" % (time.time() * 1000, os.getpid(), id(self)))
        return True

    def refuse_as_too_old(self, name, version, oldest):
        # type: (str, str, str) -> None
        self._refuse("%s %s is too old" % (name, version), "Use %s %s or later. %s" % (name, oldest, OR_USE_JUNIT))

    def refuse_for_fault(self, fault):
        # type: (str) -> None
        next_step = "Upgrade test-receipt, and report the fault if it stays. " + OR_USE_JUNIT
        self._refuse("the recorder failed: " + fault, next_step)

    def pytest_cmdline_main(self, config):
        # type: (Any) -> None
        if self.is_refused and any(config.getoption(name, None) for name in INFORMATIONAL + ("collectonly",)):
            self._end_run(os.remove)

    def pytest_unconfigure(self):
        # type: () -> None
        if self.is_refused:
            # The time of the file tells `run` until when this pytest may have written JUnit XML.
            self._end_run(lambda file: os.utime(file, None))

    def _refuse(self, cause, next_step):
        # type: (str, str) -> None
        import json

        self.is_refused = True
        os.environ[INSIDE_VARIABLE] = "1"
        try:
            report = {
                "runner": "pytest",
                "runtime": {"name": "python", "version": sys.version.split()[0]},
                "directory": os.getcwd(),
                "refusal": {"cause": cause, "nextStep": next_step},
            }
            with open(self.file + ".tmp", "w") as file:
                json.dump(report, file)
            getattr(os, "replace", os.rename)(self.file + ".tmp", self.file)
        except EnvironmentError as error:
            sys.stderr.write("test-receipt: this run was not recorded: %s\n" % error)

    def _end_run(self, change_file):
        # type: (Any) -> None
        # A script may call pytest.main() again.
        os.environ.pop(INSIDE_VARIABLE, None)
        self.is_refused = False
        if os.path.exists(self.file):
            change_file(self.file)


class OldPython(Refusal):
    """In a Python that cannot read the rest of our code: a finder that adds itself to pytest's own plugins."""

    NAME = "_test_receipt_refusal"

    def find_module(self, name, path=None):
        # type: (str, object) -> None
        config = getattr(sys.modules.get("_pytest.config"), "__dict__", {})
        if "default_plugins" in config and self.NAME not in config["default_plugins"]:
            config["default_plugins"] = tuple(config["default_plugins"]) + (self.NAME,)
            sys.modules[self.NAME] = self  # type: ignore[assignment]

    def pytest_addoption(self):
        # type: () -> None
        if self.begin_run():
            self.refuse_as_too_old("Python", sys.version.split()[0], "3.8")
