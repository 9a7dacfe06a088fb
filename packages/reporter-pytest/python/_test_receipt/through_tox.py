"""Runs in tox's own process, which gives its commands only the variables that its configuration names.

TOX_OVERRIDE would not reach an environment with a `pass_env` of its own or a PYTHONPATH in `set_env`, and it would
let the user's PYTHONPATH through as well.
"""

from __future__ import annotations

import os
import sys
from typing import Any


def pass_variables(folder: str) -> None:
    ours = {name: value for name, value in os.environ.items() if name.startswith("TEST_RECEIPT_")}

    def add_variables(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "subprocess.Popen" and isinstance(env := arguments[3], dict):
            paths = env["PYTHONPATH"].split(os.pathsep) if env.get("PYTHONPATH") else []
            env.update(ours, PYTHONPATH=os.pathsep.join([folder, *(path for path in paths if path != folder)]))

    # A project that tests a tox plugin gets its commands' environments as they are.
    if "TEST_RECEIPT_SPOOL" in ours and "TEST_RECEIPT_INSIDE" not in ours:
        sys.addaudithook(add_variables)
