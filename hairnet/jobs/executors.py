"""Executors, which distribute chunks of work over threads or machines."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from hairnet.core.concurrency import get_cpu_count
from hairnet.core.errors import HairnetError

T = TypeVar("T")
R = TypeVar("R")
_MAX_ITEMS_IN_FLIGHT = 32
_MAX_CHUNK_SIZE = 16


@dataclass(frozen=True)
class Executor:
    """Runs chunks of work in parallel.

    Attributes:
        worker_count: The number of chunks that run at once.
        submit: `submit(function, chunk)` starts `function(chunk)` on a worker.
        min_chunk_size: The fewest items in a chunk, such as a GPU's batch size.
    """

    worker_count: int
    submit: Callable[[Any, Any], Future[Any]]
    min_chunk_size: int = 1

    def map_chunks(
        self, function: Callable[[list[T]], R], items: Iterable[T], item_count: int
    ) -> Iterator[R]:
        """Yield `function(chunk)` in completion order, with a bounded number in flight."""
        window_size = self.worker_count + (self.worker_count + 1) // 2
        chunk_size = min(
            _MAX_CHUNK_SIZE, _MAX_ITEMS_IN_FLIGHT // window_size, item_count // (4 * window_size)
        )
        chunk_size = max(chunk_size, self.min_chunk_size)
        remaining_items = iter(items)
        chunks = iter(lambda: list(itertools.islice(remaining_items, chunk_size)), [])
        running: set[Future[R]] = set()
        while True:
            for chunk in itertools.islice(chunks, window_size - len(running)):
                running.add(self.submit(function, chunk))
            if not running:
                return
            completed, running = wait(running, return_when=FIRST_COMPLETED)
            for future in sorted(completed, key=lambda future: future.exception() is not None):
                yield future.result()


def check_worker_count(workers: int | None) -> None:
    """Raise unless `workers` is None or positive."""
    if workers is not None and workers < 1:
        raise HairnetError(f"workers must be 1 or more, not {workers}")


@contextmanager
def open_local_executor(workers: int | None, min_chunk_size: int = 1) -> Iterator[Executor]:
    """Open a pool of `workers` threads. Decoding, OpenCV and OpenVINO all release the GIL."""
    worker_count = workers or get_cpu_count()
    pool = ThreadPoolExecutor(worker_count)
    try:
        yield Executor(worker_count, pool.submit, min_chunk_size)
    finally:
        pool.shutdown(cancel_futures=True)
