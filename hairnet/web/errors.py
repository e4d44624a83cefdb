"""Every error as `{"detail": "the cause"}`, in responses and in the OpenAPI schema."""

import logging
from typing import Any

import cv2
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from hairnet.core.errors import HairnetError

logger = logging.getLogger(__name__)

BUSY_MESSAGE = "Hairnet is busy: try again in a moment"
_STATUS_DESCRIPTIONS = {
    400: "The body is not a valid form.",
    401: "The server has a token, and the request does not carry it.",
    403: "The `Host` or `Origin` header is not allowed.",
    404: "There is no such gallery, gallery photo, style, open photo or stream.",
    408: "The upload stalled.",
    413: "The upload is over the size limit.",
    422: "A field is unknown or wrong, a file cannot be read, or the photo has no such face.",
    500: "An internal error, which the server logs.",
    503: "The queue is full. Retry after `Retry-After` seconds.",
    507: "The server ran out of memory.",
}
_STATUS_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    408: {"Connection": "close"},
    503: {"Retry-After": "1"},
}
# OpenVINO and the thread library report a failed allocation as a plain RuntimeError.
_ALLOCATION_FAILURES = ("bad_alloc", "Failed to allocate", "can't start new thread")


class ErrorBody(BaseModel):
    """The body of every error response."""

    detail: str


ERROR_RESPONSES: dict[int | str, dict[str, Any]] = {
    status: {"model": ErrorBody, "description": description}
    for status, description in _STATUS_DESCRIPTIONS.items()
}


def make_error_response(status: int, message: str) -> JSONResponse:
    """Return `message` as JSON, with the headers that `status` calls for."""
    return JSONResponse({"detail": message}, status, _STATUS_HEADERS.get(status))


def add_error_handlers(app: FastAPI) -> None:
    """Translate the errors that a client can cause."""

    @app.exception_handler(HairnetError)
    async def handle_user_error(_: Request, error: HairnetError) -> JSONResponse:
        return make_error_response(422, str(error))

    @app.exception_handler(RequestValidationError)
    async def handle_validation_error(_: Request, error: RequestValidationError) -> JSONResponse:
        return make_error_response(422, "; ".join(map(_format_field_error, error.errors())))

    @app.exception_handler(HTTPException)
    async def handle_http_error(_: Request, error: HTTPException) -> JSONResponse:
        response = make_error_response(error.status_code, error.detail)
        response.headers.update(error.headers or {})
        return response


def _format_field_error(error: dict[str, Any]) -> str:
    field_name = ".".join(map(str, error["loc"][1:] or error["loc"]))
    is_unknown = error["type"] == "extra_forbidden"
    return f"{field_name}: {'unknown field' if is_unknown else error['msg']}"


class InternalErrorMiddleware:
    """Answers an unhandled exception with JSON, and logs it unless memory ran out."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._app(scope, receive, send)
            return
        except ClientDisconnect:
            response = make_error_response(400, "the client closed the connection")
        except Exception as error:
            if _is_out_of_memory(error):
                response = make_error_response(507, "the server has not enough memory for that")
            else:
                logger.exception("a request failed")
                response = make_error_response(500, "Hairnet failed: the server's log has details")
        await response(scope, receive, send)


def _is_out_of_memory(error: Exception) -> bool:
    return isinstance(error, MemoryError) or (
        isinstance(error, RuntimeError | cv2.error)
        and any(text in str(error) for text in _ALLOCATION_FAILURES)
    )
