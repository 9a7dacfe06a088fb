"""Makes every Python process in a sandbox import that checkout's source, however the project is installed."""

from __future__ import annotations

import atexit
import glob
import json
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import module_from_spec, spec_from_file_location
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import ModuleType

HERE = os.path.dirname(os.path.abspath(__file__))
with open(os.path.join(HERE, "paths.json"), encoding="utf-8") as paths_file:
    PATHS: dict[str, str] = json.load(paths_file)


def fold(path: str) -> str:
    """Windows and macOS ignore case, and macOS also how an accent is encoded."""
    if sys.platform == "darwin":
        from unicodedata import normalize

        path = normalize("NFC", path).lower()
    return os.path.normcase(path)


def is_within(folder: str, path: str) -> bool:
    return fold(path + os.sep).startswith(fold(folder.rstrip(os.sep) + os.sep))


# A virtual environment, or Python itself, may lie in the user's checkout.
INSTALLED = [
    prefix
    for prefix in map(os.path.realpath, (sys.prefix, sys.base_prefix))
    if not is_within(prefix, PATHS["sourceRoot"])
]


def map_into_sandbox(path: str) -> str | None:
    """The sandbox's version of a path in the user's source."""
    real = os.path.realpath(path)
    if not is_within(PATHS["sourceRoot"], real) or any(is_within(prefix, real) for prefix in INSTALLED):
        return None
    names = real.split(os.sep)[len(PATHS["sourceRoot"].rstrip(os.sep).split(os.sep)) :]
    return None if {"site-packages", "node_modules"} & set(names) else os.path.join(PATHS["root"], *names)


class OwnSourceFinder:
    """Goes before the finders of editable installs, which would also find modules that only the user's tree has."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        found = (finder.find_spec(name, path, target) for finder in later if hasattr(finder, "find_spec"))
        spec = next(filter(None, found), None)
        if spec is None:
            return None
        if not spec.has_location:
            folders = list(spec.submodule_search_locations or [])
            if any(map(map_into_sandbox, folders)):
                spec.submodule_search_locations = [map_into_sandbox(folder) or folder for folder in folders]
            return spec
        own = map_into_sandbox(spec.origin or "")
        if own is None or is_within(PATHS["ours"], os.path.realpath(spec.origin or "")):
            return spec
        if not os.path.exists(own):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        return spec_from_file_location(name, own)


def list_copied_projects(site: str) -> list[str]:
    """The source folders of what `pip install .` copied into this folder from the user's checkout."""
    folders = []
    for record in glob.glob(os.path.join(glob.escape(site), "*.dist-info", "direct_url.json")):
        with open(record, encoding="utf-8") as file:
            source = json.load(file)
        if "dir_info" not in source or source["dir_info"].get("editable"):
            continue
        from urllib.request import url2pathname

        own = map_into_sandbox(url2pathname(source["url"][len("file:") :]))
        if own:
            folders += [folder for folder in (os.path.join(own, "src"), own) if os.path.isdir(folder)][:1]
    return folders


def build_search_path() -> list[str]:
    entries = []
    for entry in sys.path:
        if entry.endswith("-packages"):
            entries += list_copied_projects(entry)
        is_foreign = os.path.isabs(entry) and not is_within(PATHS["ours"], os.path.realpath(entry))
        own = map_into_sandbox(entry) if is_foreign else None
        # A strict editable install is an ignored folder of links to the source, which the finder follows.
        entries.append(own if own and os.path.exists(own) else entry)
    return entries


def log_strays() -> None:
    # Through __dict__, since a lazy module would load on any attribute.
    modules = [module for module in list(sys.modules.values()) if isinstance(module, type(sys))]
    files = [object.__getattribute__(module, "__dict__").get("__file__") for module in modules]
    strays = [os.path.realpath(file) for file in files if isinstance(file, str) and map_into_sandbox(file)]
    if strays:
        with open(PATHS["log"], "a", encoding="utf-8") as log:
            log.writelines(f"{file}\n" for file in strays)


def run_shadowed() -> None:
    """Python loads only the first sitecustomize on its path."""
    spec = PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if os.path.abspath(entry) != HERE])
    if spec and spec.loader:
        spec.loader.exec_module(module_from_spec(spec))


sys.path[:] = build_search_path()
sys.meta_path.insert(0, OwnSourceFinder())
atexit.register(log_strays)
run_shadowed()
