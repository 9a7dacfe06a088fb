"""What pytest was asked to do, in the fields of a `RunReport`."""

from __future__ import annotations

import os
import shlex
import sys
from typing import Any

import pytest

from .refusal import INFORMATIONAL

VALUE_FILTERS = {
    "keyword": "-k",
    "markexpr": "-m",
    "deselect": "--deselect",
    "ignore": "--ignore",
    "ignore_glob": "--ignore-glob",
}
FLAG_FILTERS = {"lf": "--lf", "stepwise": "--sw", "collectonly": "--collect-only", "setuponly": "--setup-only"}


def create_unfinished_report(config: pytest.Config) -> dict[str, Any]:
    names = os.environ.get("TEST_RECEIPT_RECORDED_VARIABLES", "").split(",")
    lists = ("filters", "focused", "disabledChecks", "errors", "files", "tests", "setupFiles", "configFiles")
    return {
        "runner": "pytest",
        "version": pytest.__version__,
        "runtime": {"name": "python", "version": ".".join(map(str, sys.version_info[:3]))},
        "directory": str(config.invocation_params.dir),
        **({"config": str(config.inipath)} if config.inipath else {}),
        "args": [str(argument) for argument in config.invocation_params.args],
        "variables": {name: os.environ[name] for name in names if os.environ.get(name)},
        "exitCode": None,
        "completed": False,
        **{name: [] for name in lists},
    }


def is_informational(config: pytest.Config) -> bool:
    return any(config.getoption(name, None) for name in INFORMATIONAL)


def read_run_settings(config: pytest.Config) -> dict[str, Any]:
    """Reads the parsed options, so `addopts` and PYTEST_ADDOPTS count as the command line does."""
    return {"filters": list_filters(config), "disabledChecks": list_disabled_checks(config), **find_shard(config)}


def list_filters(config: pytest.Config) -> list[str]:
    filters = [shlex.quote(str(path)) for path in config.getoption("file_or_dir", None) or []]
    for name, flag in VALUE_FILTERS.items():
        given = config.getoption(name, None) or []
        filters += [f"{flag} {shlex.quote(str(value))}" for value in ([given] if isinstance(given, str) else given)]
    return filters + [flag for name, flag in FLAG_FILTERS.items() if config.getoption(name, None)]


def list_disabled_checks(config: pytest.Config) -> list[str]:
    checks = []
    if sys.flags.optimize:
        # pytest rewrites the asserts of test modules into code that -O leaves alone.
        which = "every assert" if config.getoption("assertmode", None) == "plain" else "asserts outside test modules"
        checks.append(f"Python's -O stripped {which}")
    # The options of syrupy, pytest-snapshot and pytest-regressions.
    if any(config.getoption(name, None) for name in ("update_snapshots", "snapshot_update", "regen_all")):
        checks.append("snapshots were overwritten instead of compared")
    return checks


def find_shard(config: pytest.Config) -> dict[str, Any]:
    index, total = config.getoption("group", None), config.getoption("splits", None)  # pytest-split
    if not total and isinstance(shard_id := config.getoption("shard_id", None), int):  # pytest-shard
        index, total = shard_id + 1, config.getoption("num_shards", None)
    is_shard = isinstance(index, int) and isinstance(total, int) and total > 1 and 1 <= index <= total
    return {"shard": {"index": index, "total": total}} if is_shard else {}
