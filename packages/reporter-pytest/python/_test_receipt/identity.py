"""A test's title, file and line. `test-receipt import` gives the same title and file."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

import pytest


def locate_item(item: pytest.Item) -> dict[str, Any]:
    chain = item.listchain()
    files = [index for index, node in enumerate(chain) if isinstance(node, pytest.File)]
    title = [node.name for node in chain[files[-1] + 1 :]] if files else [item.name]
    # Doctests and linters make items of source files. Naming such a file would make it count as test code.
    if item.path.suffix == ".py" and not isinstance(item, pytest.Function):
        is_doctest = type(item).__name__ == "DoctestItem"
        return {"title": title if is_doctest else [item.nodeid.partition("::")[0], *title]}
    # The definition may lie elsewhere, as that of an inherited method does.
    defined, line, _ = item.location
    is_own_line = line is not None and line >= 0 and Path(defined).name == item.path.name
    return {"title": title, "file": str(item.path), **({"line": (line or 0) + 1} if is_own_line else {})}


def locate_node_id(nodeid: str, rootdir: Path) -> dict[str, Any]:
    """Gives the title and file of a skipped module, or of a test that is known only by its id."""
    path, _, rest = nodeid.partition("::")
    names, bracket, parameters = rest.partition("[")
    *classes, name = names.split("::")
    title = [*classes, name + bracket + parameters] if rest else [re.sub(r"\.py$", "", path).replace("/", ".")]
    file = rootdir / path
    return {"title": title, **({"file": str(file)} if file.is_file() else {})}
