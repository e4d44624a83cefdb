"""Timing whole processes."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from hairnet.core.errors import HairnetError


class ProcessUsage(NamedTuple):
    """What one process took, and what it printed."""

    seconds: float
    peak_mb: float
    output: str


def reset_peak_memory(pid: int) -> None:
    """Set a process's peak memory back to what it holds now."""
    Path(f"/proc/{pid}/clear_refs").write_text("5")


def run_module(
    module: str,
    *arguments: object,
    core_count: int | None = None,
    environment: dict[str, str] | None = None,
) -> ProcessUsage:
    """Run `python -m module` in a fresh process, on at most `core_count` cores.

    `environment` holds variables to add to this process's.
    """
    if sys.platform != "linux":
        raise HairnetError(
            "hairnet bench runs on Linux only, where it can hold a process to a core"
        )
    command = [sys.executable, "-m", module, *map(str, arguments)]
    affinity = os.sched_getaffinity(0)
    environment = os.environ | (environment or {})
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        reset_peak_memory(os.getpid())  # or the child would inherit it
        os.sched_setaffinity(0, sorted(affinity)[:core_count])  # the child inherits it
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=errors, env=environment)
        os.sched_setaffinity(0, affinity)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode:
            raise HairnetError(f"{module} failed: {''.join(errors.readlines()[-1:]).strip()}")
        return ProcessUsage(seconds, usage.ru_maxrss / 1024, output.read())
