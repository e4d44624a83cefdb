"""Bounded queues of blocking jobs, which are cancelled when their client disconnects."""

import asyncio
import inspect
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from functools import partial, wraps
from typing import Any, TypeVar

from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect

from hairnet.core.concurrency import get_cpu_count
from hairnet.web.errors import BUSY_MESSAGE

T = TypeVar("T")

MAX_PENDING_PHOTOS = 32
MAX_PENDING_VIDEOS = 4

_cancel_event: ContextVar[threading.Event] = ContextVar("cancel_event")


def get_cancellation_check() -> Callable[[], None]:
    """Return a function, callable on any thread, that raises once the current job is cancelled."""
    event = _cancel_event.get()

    def raise_if_cancelled() -> None:
        if event.is_set():
            raise ClientDisconnect

    return raise_if_cancelled


class WorkQueue:
    """Runs jobs on `worker_count` threads, and refuses more than `max_pending` unfinished jobs."""

    def __init__(self, worker_count: int, max_pending: int) -> None:
        self._executor = ThreadPoolExecutor(worker_count)
        self._slots = threading.BoundedSemaphore(max_pending)

    async def run_job(self, request: Request, job: Callable[[], T]) -> T:
        """Return `job()`. If the client of `request` disconnects first, cancel the job.

        A queued job never starts. A running one stops at its next cancellation check.
        """
        if not self._slots.acquire(blocking=False):
            raise HTTPException(503, BUSY_MESSAGE)
        cancel_event = threading.Event()

        def run_in_worker() -> T:
            _cancel_event.set(cancel_event)
            return job()

        try:
            future = self._executor.submit(run_in_worker)
        except BaseException:
            self._slots.release()
            raise
        future.add_done_callback(lambda _: self._slots.release())
        result = asyncio.wrap_future(future)
        disconnect = asyncio.create_task(_wait_for_disconnect(request))
        try:
            await asyncio.wait((result, disconnect), return_when=asyncio.FIRST_COMPLETED)
            if not result.done():
                raise ClientDisconnect
            return result.result()
        finally:
            cancel_event.set()
            disconnect.cancel()
            result.cancel()
            del result, future  # an exception's traceback would keep its arrays in a cycle

    def wrap_endpoint(self, endpoint: Callable[..., Any]) -> Callable[..., Any]:
        """Decorate a blocking endpoint so that it runs in this queue."""
        signature = inspect.signature(endpoint)

        @wraps(endpoint)
        async def run_endpoint(*, request: Request, **arguments: Any) -> Any:
            return await self.run_job(request, partial(endpoint, **arguments))

        parameter = inspect.Parameter("request", inspect.Parameter.KEYWORD_ONLY, annotation=Request)
        parameters = [*signature.parameters.values(), parameter]
        vars(run_endpoint)["__signature__"] = signature.replace(parameters=parameters)
        return run_endpoint


async def _wait_for_disconnect(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


# More workers would only take more memory. Videos have their own, so they block no photo.
photo_queue = WorkQueue(get_cpu_count() + 1, MAX_PENDING_PHOTOS)
video_queue = WorkQueue(1, MAX_PENDING_VIDEOS)
