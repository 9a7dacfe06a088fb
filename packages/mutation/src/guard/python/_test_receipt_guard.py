"""Writes down or refuses this process's effects outside the sandbox, as Python's audit events announce them.

The settings and the log are those of ../protocol.ts.
"""

from __future__ import annotations

import errno
import json
import os
import re
import stat
import sys
from os import close, lstat, readlink, write  # Tests may replace the functions of `os`.
from os import open as open_descriptor
from os.path import abspath, basename, dirname, join, realpath
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import MutableMapping

with open(join(dirname(__file__), "settings.json"), encoding="utf-8") as settings_file:
    SETTINGS: dict[str, Any] = json.load(settings_file)
PERMISSIONS: dict[str, Any] | None = SETTINGS["permissions"]
PATTERNS: dict[str, str] = SETTINGS["patterns"]
SPOOL = os.environ.get("TEST_RECEIPT_SPOOL")
SANDBOX = [SETTINGS["home"], *([realpath(SPOOL)] if SPOOL else [])]
VARIABLES_AT_START = dict(os.environ)
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC

# What each event does to a path, with the places among its arguments of that path and of the folder that it starts
# from. "write" goes through a link, and the others act on the link itself.
ACCESSES: dict[str, list[tuple[str, int, int | None]]] = {
    "open": [("write", 0, None)],
    "os.truncate": [("write", 0, None)],
    "os.chflags": [("write", 0, None)],
    "os.setxattr": [("write", 0, None)],
    "os.removexattr": [("write", 0, None)],
    "os.chmod": [("write", 0, 2)],
    "os.chown": [("write", 0, 3)],
    "os.utime": [("write", 0, 3)],
    "os.mkdir": [("make-folder", 0, 2)],
    "os.remove": [("remove", 0, 1)],
    "os.rmdir": [("remove", 0, 1)],
    "shutil.rmtree": [("remove-tree", 0, 1)],
    "os.rename": [("remove-tree", 0, 2), ("replace", 1, 3)],
    "os.symlink": [("replace", 1, 2)],
    # A write to a hard link changes the file under its other name too.
    "os.link": [("write", 0, 2), ("replace", 1, 3)],
}


def install() -> None:
    sys.dont_write_bytecode = True
    # multiprocessing starts its children with no audit event.
    add_guard(os.environ)
    log({"kind": "guarded"})
    sys.addaudithook(on_event)


def on_event(event: str, args: tuple[Any, ...]) -> None:
    if event in ACCESSES:
        if event == "open" and not args[2] & WRITING:
            return
        for action, path_at, folder_at in ACCESSES[event]:
            folder = args[folder_at] if folder_at is not None and folder_at < len(args) else None
            admit_access(action, args[path_at], folder)
    elif event == "subprocess.Popen":
        admit_start(args[0], args[1], args[2], args[3])
    elif event in ("os.exec", "os.posix_spawn"):
        admit_start(args[0], args[1], None, args[2])
    elif event == "os.spawn":
        admit_start(args[1], args[2], None, args[3])
    elif event in ("os.system", "os.startfile"):
        admit_start("sh", ["sh", args[0]], None, None)


def admit_access(action: str, given: Any, folder: int | None) -> None:
    if isinstance(given, int):  # The opening of a descriptor was checked.
        return
    path = os.fsdecode(given)
    if not path or re.match(PATTERNS["device"], path):
        return
    if folder is not None and folder >= 0:
        # Only Linux tells a descriptor's path. rmtree, which is what uses them, has been admitted as a whole.
        if sys.platform != "linux":
            return
        path = join(readlink(f"/proc/self/fd/{folder}"), path)
    follows = action == "write" or basename(path) in ("", ".", "..")
    target = realpath(path) if follows else join(realpath(dirname(path)), basename(path))
    try:
        is_folder = stat.S_ISDIR(lstat(target).st_mode)
    except OSError:
        # Removing what is not there harms nothing. In a dry run it still shows that the path is the tests' own.
        if PERMISSIONS is None or not action.startswith("remove"):
            admit("create", target)
        return
    # Making a folder that is there changes nothing, so it allows a mutant nothing either.
    if action != "make-folder":
        admit("remove-tree" if action == "remove-tree" and is_folder else "write", target)


def admit_start(program: Any, argv: Any, cwd: Any, given: MutableMapping[str, str] | None) -> None:
    """The guard follows into Node and Python. Any other program may start only as it did in the dry run."""
    env = os.environ if given is None else given
    words = list(map(os.fsdecode, argv)) if isinstance(argv, (list, tuple)) else split_program(os.fsdecode(argv))
    name = os.fsdecode(program or words[0])
    if not re.match(PATTERNS["guardedProgram"], basename(name)):
        admit("start", describe_start(name, words[1:], abspath(os.fsdecode(cwd or ".")), env))
    add_guard(env)


def split_program(line: str) -> list[str]:
    """On Windows a command is one line. Gives its program, and the rest."""
    program, _, rest = line[1:].partition('"') if line.startswith('"') else line.partition(" ")
    return [program, rest.lstrip()]


def describe_start(program: str, args: list[str], folder: str, env: MutableMapping[str, str]) -> str:
    """All that may decide what a program does to the disk, less what differs between any two runs."""
    variables = sorted(
        f"{name}={env.get(name, '')}"
        for name in {*VARIABLES_AT_START, *env}
        if env.get(name) != VARIABLES_AT_START.get(name) and not re.match(PATTERNS["runnerVariable"], str(name))
    )
    text = "\0".join([program, " ".join(args), folder, *variables])
    # Names in the run's own temporary folder are random, and harmless unless they lead out of it.
    in_temporary = re.escape(SETTINGS["temporary"]) + r"""[^\s\0'";|&]*"""
    text = re.sub(in_temporary, lambda found: found[0] if ".." in found[0] else "<tmp>", text)
    return re.sub(PATTERNS["port"], r"\1", text)


def add_guard(env: MutableMapping[str, str]) -> None:
    for name, entry, separator in (
        ("NODE_OPTIONS", SETTINGS["nodeOption"], " "),
        ("PYTHONPATH", SETTINGS["pythonFolder"], os.pathsep),
    ):
        entries = env.get(name, "")
        if entry not in entries:
            env[name] = entry + separator + entries if entries else entry


def admit(kind: str, target: str) -> None:
    if is_in_sandbox(kind, target) or (PERMISSIONS is not None and is_permitted(kind, target, PERMISSIONS)):
        return
    log({"kind": kind, "target": target})
    if PERMISSIONS is not None:
        raise PermissionError(errno.EACCES, f"test-receipt refused an effect outside the scratch checkout ({kind})")


def is_in_sandbox(kind: str, target: str) -> bool:
    if kind == "start" or (kind == "remove-tree" and target == SETTINGS["root"]):
        return False
    return any(is_below(folder, target) for folder in SANDBOX)


def is_permitted(kind: str, target: str, permissions: dict[str, Any]) -> bool:
    if kind == "start":
        return target in permissions["commands"] or is_variant(target, permissions["varyingCommands"])
    if kind != "remove-tree" and target in permissions["files"]:
        return True
    if any(tree == target or is_below(tree, target) for tree in permissions["trees"]):
        return True
    for names in permissions["randomNames"]:
        name = target[len(join(names["folder"], "")) :].split(os.sep)[0]
        if is_below(names["folder"], target) and name not in names["existing"] and re.match(names["pattern"], name):
            return True
    return False


def is_variant(command: str, varying: dict[str, list[str]]) -> bool:
    matches = (re.match(pattern, command) for pattern in varying["patterns"])
    return any(match and set(match.groups()).isdisjoint(varying["existing"]) for match in matches)


def is_below(folder: str, path: str) -> bool:
    return path.startswith(join(folder, ""))


def log(entry: dict[str, str]) -> None:
    descriptor = open_descriptor(SETTINGS["log"], os.O_WRONLY | os.O_APPEND)
    write(descriptor, f"{json.dumps(entry)}\n".encode())
    close(descriptor)
