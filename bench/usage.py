"""Runs a command and writes what it used as JSON to descriptor 3. Node cannot read that of a child. Linux only."""

import ctypes
import json
import os
import resource
import subprocess
import sys
import time

PR_SET_CHILD_SUBREAPER = 36


def wait_for_orphans() -> None:
    try:
        while True:
            os.wait()
    except ChildProcessError:
        return


def main(command: list[str]) -> None:
    # Runners kill their workers without waiting for them, and their time would not be counted.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1)
    start = time.perf_counter()
    exit_code = subprocess.call(command)
    wall = time.perf_counter() - start
    wait_for_orphans()
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    usage = {"wall": wall * 1000, "cpu": (used.ru_utime + used.ru_stime) * 1000, "memory": used.ru_maxrss / 1024}
    os.write(3, json.dumps({"exitCode": exit_code, **usage}).encode())


main(sys.argv[1:])
