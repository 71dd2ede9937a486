"""Where the touch board is served."""

from contextlib import suppress
from ipaddress import ip_address, ip_network

from yarl import URL

from engine.value import Value

DEFAULT_LISTEN = "127.0.0.1:8080"
QUICK_TUNNEL = "cloudflared"  # as the public address, it has the bot run that program and use the address that it gives
_SHARED = ip_network("100.64.0.0/10")  # not routed on the internet either; Tailscale's addresses are here


class WebAddress(Value):
    """The address that players open, and the one that the bot listens on. By default, a free port on loopback."""

    url: str = ""  # ends in a slash; if empty, players open the address that is listened on
    host: str = "127.0.0.1"
    port: int = 0
    tunnel: bool = False  # players open a quick tunnel's address, which is not known beforehand

    @property
    def local_url(self) -> URL:
        """Where a program on this machine finds it."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return URL.build(scheme="http", host=host, port=self.port, path="/")


def public_url(text: str) -> str:
    """Returns the address as links begin with it. Raises ValueError, which says why, if it cannot be used."""
    try:
        url = URL(text.strip())
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.host or " " in url.host:
        raise ValueError("it must be a whole address, such as https://tiles.example.org")
    if url.user or url.password or url.query_string or url.fragment:
        raise ValueError("it may have a path, but no name, password, ? or #")
    if url.scheme == "http" and not _is_private(url.host):
        raise ValueError("it must begin with https://, unless it is loopback or a private address")
    return str(url).rstrip("/") + "/"


def host_and_port(text: str) -> tuple[str, int]:
    """Reads `127.0.0.1:8080` or `[::]:8080`. Raises ValueError, which says why, for anything else."""
    with suppress(ValueError):
        url = URL(f"//{text.strip()}")
        if url.host and url.explicit_port and url.path in ("", "/"):
            return url.host, url.explicit_port
    raise ValueError(f"it must be an address and a port, such as {DEFAULT_LISTEN}")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def _is_private(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return is_loopback(host) or host.endswith(".local")
    return (address.is_private or address in _SHARED) and not address.is_unspecified
