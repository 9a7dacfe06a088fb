"""Adds the plugin to pytest's own, if and when a process imports pytest.

`-p` and PYTEST_PLUGINS would break a run that replaces PYTHONPATH. An entry point would show in pytest's header and
in `pip freeze`, and is not loaded when autoload is off. So this file, and refusal.py for an old Python, extend
the private `_pytest.config.default_plugins`.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False  # Every Python process runs this file, and importing `typing` is slow.
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType

PACKAGE = "_test_receipt"
PLUGIN = f"{PACKAGE}.plugin"


class Finder:
    def __init__(self, folder: str) -> None:
        self.folder = folder

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name.startswith("_pytest."):
            config = getattr(sys.modules.get("_pytest.config"), "__dict__", {})
            if "default_plugins" in config and PLUGIN not in config["default_plugins"]:
                config["default_plugins"] = (*config["default_plugins"], PLUGIN)
        elif name == "tox.session":
            from _test_receipt.through_tox import pass_variables

            pass_variables(os.path.dirname(self.folder))
        elif name.partition(".")[0] == PACKAGE:
            from importlib.machinery import ModuleSpec

            return ModuleSpec(name, self, is_package=name == PACKAGE)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        """With no file name, so that coverage tools leave it out, and no bytecode is written into the package."""
        stem = module.__name__.partition(".")[2] or "__init__"
        with open(os.path.join(self.folder, f"{stem}.py"), "rb") as file:
            exec(compile(file.read(), f"<test-receipt {stem}>", "exec"), module.__dict__)
