"""Run first by every Python process of a guarded run, from a copy in that run's folder."""

import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec

HERE = os.path.dirname(os.path.abspath(__file__))

if "_test_receipt_guard" not in sys.modules:
    sys.path.insert(0, HERE)
    import _test_receipt_guard
    import _test_receipt_switchboard

    _test_receipt_switchboard.install(_test_receipt_guard.SETTINGS["root"])
    _test_receipt_guard.install()
sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != HERE]

# Python runs only the first sitecustomize on its path.
shadowed = PathFinder.find_spec("sitecustomize", sys.path)
if shadowed and shadowed.loader:
    shadowed.loader.exec_module(module_from_spec(shadowed))
