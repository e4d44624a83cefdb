"""Distributing work over the available cores."""

import itertools
import math
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePosixPath
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def get_cpu_count() -> int:
    """Return how many cores this process may use, by its affinity and its cgroup's CPU quota."""
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return math.ceil(min(count or 1, read_cpu_quota()))


@cache
def read_cpu_quota(root: Path = Path("/")) -> float:
    """Return the lowest CPU quota of this process's cgroups, in cores, or infinity if none is set.

    Args:
        root: The directory that holds `proc` and `sys`.
    """
    mount = root / "sys/fs/cgroup"
    groups = [PurePosixPath("/")]
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            group = PurePosixPath(line.split(":", 2)[-1])
            groups += [group, *group.parents]
    quota = math.inf
    for name in {str(group).lstrip("/") for group in groups}:
        version_2 = [mount / name / "cpu.max"]
        version_1 = [mount / "cpu" / name / f"cpu.cfs_{key}_us" for key in ("quota", "period")]
        for paths in (version_2, version_1):
            with suppress(OSError, ValueError):  # no limit is "max" in version 2, and -1 in 1
                limit, period = map(int, " ".join(path.read_text() for path in paths).split())
                if limit > 0:
                    quota = min(quota, limit / period)
    return quota


def map_in_threads(function: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """Yield `function(item)` in order, on every core, with few results in memory at once."""
    remaining = iter(items)
    thread_count = get_cpu_count()
    with ThreadPoolExecutor(thread_count) as pool:
        futures = deque(
            pool.submit(function, item) for item in itertools.islice(remaining, 2 * thread_count)
        )
        while futures:
            futures.extend(pool.submit(function, item) for item in itertools.islice(remaining, 1))
            yield futures.popleft().result()
