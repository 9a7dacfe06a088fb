"""Every Python that finds this folder on PYTHONPATH runs this file as it starts, so any version must be able to."""

import os
import sys

_folder = os.path.dirname(os.path.abspath(__file__))
_entries = [os.path.abspath(_entry) for _entry in sys.path]
_later = sys.path[_entries.index(_folder) + 1 :] if _folder in _entries else []
if os.environ.get("TEST_RECEIPT_PYTHON_PRELOAD"):
    _later.insert(0, os.environ["TEST_RECEIPT_PYTHON_PRELOAD"])
sys.path[:] = [_entry for _entry in sys.path if os.path.abspath(_entry) != _folder]

_stem = "finder" if sys.hexversion >= 0x03080000 else "refusal"
# Under a name that is no file's, since coverage tools would count it among the project's code.
with open(os.path.join(_folder, "_test_receipt", _stem + ".py"), "rb") as _file:
    _finder = {"__name__": "_test_receipt." + _stem}
    exec(compile(_file.read(), "<test-receipt>", "exec"), _finder)
if _stem == "finder":
    sys.meta_path.insert(0, _finder["Finder"](os.path.join(_folder, "_test_receipt")))  # type: ignore[operator]
else:
    sys.meta_path.insert(0, _finder["OldPython"]())  # type: ignore[operator]

# Python runs only the first sitecustomize on its path, and Debian, Homebrew or the project may have one too.
if sys.hexversion >= 0x03050000:
    from importlib.machinery import PathFinder

    _spec = PathFinder.find_spec("sitecustomize", _later)
    if _spec and _spec.loader:
        from importlib.util import module_from_spec

        sys.modules["sitecustomize"] = module_from_spec(_spec)
        _spec.loader.exec_module(sys.modules["sitecustomize"])
else:
    _imp = __import__("imp")
    try:
        _found = _imp.find_module("sitecustomize", _later)
    except ImportError:
        pass
    else:
        _imp.load_module("sitecustomize", *_found)
