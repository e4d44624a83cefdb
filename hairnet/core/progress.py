"""Progress bars on standard error."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn
from rich.table import Column

T = TypeVar("T")
_LOG_INTERVAL_SECONDS = 30


@contextmanager
def open_progress_bar(
    title: str, total: int, done: int = 0, show: bool = True
) -> Iterator[Callable[..., None]]:
    """Yield `advance(count=1, status="")`. A log file gets a periodic line instead of a bar.

    Args:
        title: The label.
        total: The number of items, or 0 if it is not known.
        done: The number that are already complete.
        show: Whether to print anything.
    """
    console = Console(stderr=True, quiet=not show)
    columns = [
        TextColumn("{task.description}", markup=False),
        BarColumn(20, table_column=Column(no_wrap=True)),
        MofNCompleteColumn(table_column=Column(no_wrap=True)),
        TimeRemainingColumn(elapsed_when_finished=True, table_column=Column(no_wrap=True)),
        TextColumn("{task.fields[status]}", markup=False, table_column=Column(no_wrap=False)),
    ]
    with Progress(*columns, console=console, refresh_per_second=2, disable=not show) as progress:
        task = progress.add_task(title, total=total or None, completed=done, status="")
        last_log_time = time.monotonic()

        def advance_progress(count: int = 1, status: str = "") -> None:
            nonlocal last_log_time
            progress.update(task, advance=count, status=status)
            if not console.is_terminal and time.monotonic() - last_log_time > _LOG_INTERVAL_SECONDS:
                console.print(progress.get_renderable())
                last_log_time = time.monotonic()

        yield advance_progress


def track_progress(items: Iterable[T], title: str, total: int) -> Iterator[T]:
    """Yield the items under a progress bar."""
    with open_progress_bar(title, total) as advance:
        for item in items:
            yield item
            advance()
