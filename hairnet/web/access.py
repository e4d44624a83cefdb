"""Which host names, origins and clients the server answers."""

import hmac
import ipaddress
import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from hairnet.core.errors import HairnetError

_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
_HOST_HEADER = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::\d+)?")
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}


@dataclass(frozen=True)
class AccessPolicy:
    """The listening address and the checks on each request. The default serves loopback only.

    Attributes:
        host: The address or name to listen on.
        allowed_hosts: Further names that the `Host` header may have, without a port.
        allowed_origins: Other origins whose pages may call the API, as `scheme://host[:port]`.
        token: The bearer token that the API requires. It is mandatory beyond loopback.
    """

    host: str = "127.0.0.1"
    allowed_hosts: tuple[str, ...] = ()
    allowed_origins: tuple[str, ...] = ()
    token: str | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        if not self.token and not self.is_loopback:
            raise HairnetError(
                f"--host {self.host} is reachable from other machines, so it needs a token: "
                "set HAIRNET_TOKEN or give --token"
            )
        if self.token and not re.fullmatch(r"[!-~]+", self.token):
            raise HairnetError("the token must be printable ASCII without spaces")
        object.__setattr__(self, "allowed_hosts", tuple(map(_normalise_host, self.allowed_hosts)))
        origins = tuple(map(_normalise_origin, self.allowed_origins))
        object.__setattr__(self, "allowed_origins", origins)

    @property
    def is_loopback(self) -> bool:
        """Whether only this machine can reach `host`."""
        address = _parse_ip_address(self.host)
        return address.is_loopback if address else self.host.lower() == "localhost"

    def is_host_allowed(self, header: str) -> bool:
        """Check a `Host` header. An IP address cannot be the target of DNS rebinding."""
        name = _parse_host_name(header)
        if name in (*_LOOPBACK_NAMES, self.host.lower(), *self.allowed_hosts):
            return True
        return not self.is_loopback and _parse_ip_address(name or "") is not None

    def is_origin_allowed(self, origin: str, host_header: str) -> bool:
        """Check an `Origin` header. The server's own origin is HTTPS behind a TLS proxy."""
        own_origins = (f"{scheme}://{host_header.lower()}" for scheme in _DEFAULT_PORTS)
        return origin in (*own_origins, *self.allowed_origins)

    def is_authorised(self, header: str) -> bool:
        """Check an `Authorization` header against `token`, in constant time."""
        if not self.token:
            return True
        scheme, _, token = header.partition(" ")
        return scheme.lower() == "bearer" and hmac.compare_digest(
            token.strip().encode(), self.token.encode()
        )


def _parse_ip_address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(text)
    except ValueError:
        return None


def _parse_host_name(header: str) -> str | None:
    match = _HOST_HEADER.fullmatch(header.lower())
    return (match["ipv6"] or match["name"]) if match else None


def _normalise_host(text: str) -> str:
    if name := _parse_host_name(text):
        return name
    raise HairnetError(f"--allow-host takes a host name such as salon.example, not {text!r}")


def _normalise_origin(text: str) -> str:
    """Return `text` as a browser spells it: lower case, with no default port or final slash."""
    try:
        url = urlsplit(text.lower())
        if url.scheme in _DEFAULT_PORTS and _parse_host_name(url.netloc) and url.path in ("", "/"):
            return f"{url.scheme}://{url.netloc.removesuffix(_DEFAULT_PORTS[url.scheme])}"
    except ValueError:
        pass
    raise HairnetError(
        f"--allow-origin takes an origin such as https://salon.example, not {text!r}"
    )
