"""Limits on the size and duration of uploads, which are buffered in memory."""

import asyncio
from dataclasses import dataclass

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hairnet.web.errors import BUSY_MESSAGE, make_error_response

MAX_UPLOAD_BYTES = 256 * 10**6


@dataclass(frozen=True)
class UploadLimits:
    """The limits of `UploadLimitMiddleware`.

    Attributes:
        max_bytes: The size of one request's body.
        max_buffered_bytes: The bytes received so far by all open requests together.
        idle_timeout: The seconds between two chunks of a body.
        total_timeout: The seconds for a whole body.
    """

    max_bytes: int = MAX_UPLOAD_BYTES
    max_buffered_bytes: int = 4 * MAX_UPLOAD_BYTES
    idle_timeout: float = 30
    total_timeout: float = 900


class UploadLimitMiddleware:
    """Counts bytes, not connections, so that a stalled upload delays no other request."""

    def __init__(self, app: ASGIApp, limits: UploadLimits) -> None:
        self._app = app
        self._limits = limits
        self._buffered_bytes = 0
        self._size_message = f"the upload is over the limit of {limits.max_bytes // 10**6} MB"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        limits = self._limits
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        if int(Headers(scope=scope).get("content-length", 0)) > limits.max_bytes:
            return await make_error_response(413, self._size_message)(scope, receive, send)
        loop = asyncio.get_running_loop()
        deadline = loop.time() + limits.total_timeout
        received_bytes = 0
        is_complete = False

        async def receive_with_limits() -> Message:
            nonlocal received_bytes, is_complete
            if is_complete:
                return await receive()
            try:
                async with asyncio.timeout_at(min(deadline, loop.time() + limits.idle_timeout)):
                    message = await receive()
            except TimeoutError:
                raise HTTPException(408, "the upload timed out") from None
            is_complete = not message.get("more_body", False)
            chunk_size = len(message.get("body", b""))
            received_bytes += chunk_size
            self._buffered_bytes += chunk_size
            if received_bytes > limits.max_bytes:
                raise HTTPException(413, self._size_message)
            if chunk_size and self._buffered_bytes > limits.max_buffered_bytes:
                raise HTTPException(503, BUSY_MESSAGE)
            return message

        try:
            await self._app(scope, receive_with_limits, send)
        finally:
            self._buffered_bytes -= received_bytes
