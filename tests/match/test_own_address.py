"""The address that a host gives to guests."""

import socket
import sys
from ipaddress import IPv4Address

import pytest

from sonic_tetris.platforms.desktop.net import own_address


@pytest.mark.parametrize(
    ("addresses", "announced"),
    [
        ("127.0.0.1 172.17.0.1 192.168.122.1 10.0.0.23", "10.0.0.23"),
        ("10.8.0.6 192.168.1.20", "192.168.1.20"),
        ("169.254.3.4 192.168.137.1", "192.168.137.1"),
        ("127.0.0.1 169.254.3.4", "169.254.3.4"),
        ("127.0.0.1 127.0.1.1", socket.gethostname()),
    ],
    ids=["containers", "VPN", "hotspot", "cable", "no network"],
)
def test_the_real_network_is_announced(addresses, announced, monkeypatch):
    found = [IPv4Address(each) for each in addresses.split()]
    monkeypatch.setattr(own_address, "interface_addresses", lambda: found)
    assert own_address.own_address("0.0.0.0") == own_address.own_address("::") == announced
    assert own_address.own_address("127.0.0.1") == "127.0.0.1"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows leaves loopback out")
def test_the_system_tells_its_addresses():
    assert IPv4Address("127.0.0.1") in own_address.interface_addresses()
