"""Running a job over the pending photos of a journal."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager

from hairnet.core.progress import open_progress_bar
from hairnet.jobs.executors import Executor
from hairnet.jobs.journal import Journal, WorkResult
from hairnet.jobs.record import PhotoRecord

# Each commit waits for the disk, so results are buffered up to either limit.
_MAX_BUFFERED_RESULTS = 32
_MAX_BUFFER_SECONDS = 1.0


def process_pending(
    journal: Journal,
    job: Callable[[list[PhotoRecord]], list[WorkResult]],
    executor_context: AbstractContextManager[Executor],
    title: str,
    total_count: int,
    progress: bool,
) -> Iterator[WorkResult]:
    """Run `job` on the journal's pending photos, commit the results, and yield each.

    Args:
        journal: A journal on which `scan_files` has been called.
        job: Maps a chunk of stored records to their results.
        executor_context: Opens the executor. It is entered only if a photo is pending.
        title: The label of the progress bar.
        total_count: The number of scanned photos.
        progress: Whether to show the progress bar.
    """
    pending_count = journal.count_pending()
    if not pending_count:
        return
    buffer: list[WorkResult] = []
    commit_time = time.monotonic()
    with (
        executor_context as executor,
        open_progress_bar(title, total_count, total_count - pending_count, progress) as advance,
    ):
        try:
            for results in executor.map_chunks(job, journal.iter_pending(), pending_count):
                buffer += results
                is_overdue = time.monotonic() > commit_time + _MAX_BUFFER_SECONDS
                if len(buffer) >= _MAX_BUFFERED_RESULTS or is_overdue:
                    journal.commit_results(buffer)
                    buffer.clear()
                    commit_time = time.monotonic()
                advance(len(results))
                yield from results
        finally:
            journal.commit_results(buffer)
