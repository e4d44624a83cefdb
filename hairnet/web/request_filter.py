"""Refusing a request from its headers, before any of its body is read."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hairnet.web.access import AccessPolicy
from hairnet.web.errors import make_error_response

HEALTH_PATH = "/health"
# The page, the API manual and their static files hold no user data, so they need no token.
_PUBLIC_PATHS = ("/", "/sample.jpg", "/docs", "/openapi.json")
_PUBLIC_PREFIXES = ("/page/", "/static-offline-docs/")
_RESPONSE_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class RequestFilterMiddleware:
    """Applies an `AccessPolicy`, and adds the security headers to every response."""

    def __init__(self, app: ASGIApp, policy: AccessPolicy | None = None) -> None:
        self._app = app
        self._policy = policy or AccessPolicy()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_RESPONSE_HEADERS)
            await send(message)

        refusal = self._check_request(scope) if scope["type"] == "http" else None
        app = make_error_response(*refusal) if refusal else self._app
        await app(scope, receive, send_with_headers)

    def _check_request(self, scope: Scope) -> tuple[int, str] | None:
        """Return the status and message of a refusal, or None."""
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        if path == HEALTH_PATH:  # a load balancer probes under any name
            return None
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        origin = headers.get("origin")
        if not self._policy.is_host_allowed(host):
            return 403, f"the host {host!r} is not allowed: give hairnet serve an --allow-host"
        if origin is not None and not self._policy.is_origin_allowed(origin, host):
            return (
                403,
                f"the origin {origin!r} is not allowed: give hairnet serve an --allow-origin",
            )
        is_public = path in _PUBLIC_PATHS or path.startswith(_PUBLIC_PREFIXES)
        if not is_public and not self._policy.is_authorised(headers.get("authorization", "")):
            return 401, "the token is missing or wrong: send it as 'Authorization: Bearer TOKEN'"
        return None
