"""The address at which others on this network reach this computer. Nothing is sent to find it."""

import socket
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from ipaddress import IPv4Address

_SIOCGIFADDR = 0x8915 if sys.platform == "linux" else 0xC0206921
_IFREQ_BYTES = 40
_ADDRESS_IN_IFREQ = slice(20, 24)
_HOME_NETWORKS = (192, 10)
_EVERY_NETWORK = ("0.0.0.0", "::")


def own_address(listening_on: str) -> str:
    """A number, since few networks can resolve a computer's name. With no network, the name."""
    if listening_on not in _EVERY_NETWORK:
        return listening_on
    with suppress(OSError):
        if best := _likeliest(interface_addresses()):
            return str(best)
    return socket.gethostname()


def _likeliest(addresses: Iterable[IPv4Address]) -> IPv4Address | None:
    """Of a computer that also has virtual machines, containers or a VPN."""

    def doubts(address: IPv4Address) -> tuple[bool, ...]:
        first, *_, last = address.packed
        # A computer is number 1 on the networks that it makes up for itself.
        return address.is_link_local, last == 1, *(first != home for home in _HOME_NETWORKS)

    return min((each for each in addresses if not each.is_loopback), key=doubts, default=None)


def interface_addresses() -> Iterator[IPv4Address]:
    if sys.platform == "win32":
        # Windows answers for its own name from its adapters. Debian would answer 127.0.1.1.
        yield from map(IPv4Address, socket.gethostbyname_ex(socket.gethostname())[2])
    else:
        import fcntl

        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as asker:
            for _, name in socket.if_nameindex():
                request = name.encode(errors="surrogateescape").ljust(_IFREQ_BYTES, b"\0")
                with suppress(OSError):  # This one has no IPv4 address.
                    yield IPv4Address(fcntl.ioctl(asker, _SIOCGIFADDR, request)[_ADDRESS_IN_IFREQ])
