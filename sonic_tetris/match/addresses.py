"""Parses and classifies the addresses of servers and clients."""

import ipaddress
import re
from urllib.parse import urlsplit

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.spelling import quoted
from sonic_tetris.text import rooms as words

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 7438
_TLS_PORT = 443

_HOST = re.compile(r"[\w.-]+|[0-9a-f:.]+(%\w+)?", re.ASCII)
_PATH = re.compile(r"[\w/.~%-]*", re.ASCII)


def normal_url(typed: str) -> str:
    """With a scheme and a port. Raises InputError."""
    text = typed.strip()
    if ":" in text and _ip(text):
        text = f"[{text}]"
    try:
        parts = urlsplit(text if "://" in text else f"ws://{text}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        extra = "@" in parts.netloc or parts.query or parts.fragment or port == 0
        sound = _HOST.fullmatch(host) and _PATH.fullmatch(parts.path)
        if parts.scheme in ("ws", "wss") and sound and not extra:
            secure = parts.scheme == "wss"
            port = port or (_TLS_PORT if secure else DEFAULT_PORT)
            return url_of(host, port, secure) + parts.path.removesuffix("/")
    except ValueError:
        pass
    raise InputError(words.BAD_ADDRESS.format(typed=quoted(typed)))


def url_of(host: str, port: int, secure: bool = False) -> str:
    return f"{'wss' if secure else 'ws'}://{f'[{host}]' if ':' in host else host}:{port}"


def is_loopback(host: str) -> bool:
    address = _ip(host)
    return bool(address and address.is_loopback)


def household(host: str) -> str:
    """What the limits count as one address. With IPv6, one subscriber has a whole /64."""
    address = _ip(host)
    if isinstance(address, ipaddress.IPv6Address):
        return str(ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address or host)


def _ip(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
