"""A FastAPI application with Hairnet's access checks and limits, and the server that runs it."""

import mimetypes
import socket
from collections.abc import Callable
from typing import Any

import uvicorn
from fastapi import FastAPI
from fastapi_offline import FastAPIOffline
from starlette.formparsers import MultiPartParser
from starlette.middleware.cors import CORSMiddleware

from hairnet import __version__
from hairnet.core.errors import HairnetError
from hairnet.web.access import AccessPolicy
from hairnet.web.errors import ERROR_RESPONSES, InternalErrorMiddleware, add_error_handlers
from hairnet.web.request_filter import RequestFilterMiddleware
from hairnet.web.upload_limits import UploadLimitMiddleware, UploadLimits

_SHUTDOWN_TIMEOUT = 3  # seconds that open requests get after a signal
_KEEP_ALIVE_TIMEOUT = 75  # seconds; longer than a proxy's own


def create_application(
    policy: AccessPolicy | None = None, limits: UploadLimits | None = None, **options: Any
) -> FastAPI:
    """Return an application with no routes.

    Args:
        policy: Who may call it. The default is this machine only.
        limits: The limits on uploads.
        **options: Further arguments of `FastAPI`, such as `title`.
    """
    policy = policy or AccessPolicy()
    limits = limits or UploadLimits()
    # The Windows registry may map these to text/plain, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("text/html", ".html")
    MultiPartParser.spool_max_size = UploadLimits.max_bytes  # no upload is spooled to disk
    app = FastAPIOffline(
        redoc_url=None,
        version=__version__,
        responses=ERROR_RESPONSES,
        swagger_ui_parameters={"validatorUrl": None},
        telemetry=dict.fromkeys(("tracing", "metrics", "logs", "auto_configure"), False),
        **options,
    )
    add_error_handlers(app)
    # The middleware added last runs first.
    app.add_middleware(InternalErrorMiddleware)
    app.add_middleware(UploadLimitMiddleware, limits=limits)
    app.add_middleware(RequestFilterMiddleware, policy=policy)
    if policy.allowed_origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=policy.allowed_origins,
            allow_methods=("GET", "POST", "DELETE"),
            allow_headers=("Authorization",),
            allow_private_network=True,
            expose_headers=("Retry-After",),
        )
    return app


def serve_application(
    app: FastAPI,
    port: int,
    announce: Callable[[str], None],
    policy: AccessPolicy | None = None,
    root_path: str = "",
) -> None:
    """Serve `app` until the process is stopped.

    Args:
        app: The result of `create_application`.
        port: The TCP port; 0 takes a free one.
        announce: Called with the server's URL once it listens.
        policy: The policy that `app` was created with, which names the address to listen on.
        root_path: The URL prefix that a reverse proxy strips, such as `/hair`.
    """
    host = (policy or AccessPolicy()).host
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError:
        raise HairnetError(
            f"cannot listen on {host}: port {port} is in use or not allowed, "
            "or the address is not this machine's"
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        app,
        log_level="critical",
        ws="none",
        proxy_headers=False,
        root_path=f"/{root_path.strip('/')}".rstrip("/"),
        timeout_keep_alive=_KEEP_ALIVE_TIMEOUT,
        timeout_graceful_shutdown=_SHUTDOWN_TIMEOUT,
    )
    url_host = f"[{host}]" if family == socket.AF_INET6 else host
    announce(f"http://{url_host}:{listener.getsockname()[1]}/")
    uvicorn.Server(config).run([listener])
