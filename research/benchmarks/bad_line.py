"""A relay on loopback that delays what passes through it, and can be cut."""

import random
import socket
from collections import deque
from contextlib import suppress

from sonic_tetris.match.addresses import LOOPBACK


class _Way:
    """One direction of one connection. Like TCP, it keeps the order."""

    def __init__(self, source: socket.socket, sink: socket.socket) -> None:
        self.source, self.sink = source, sink
        self.held: deque[tuple[int, bytes]] = deque()
        self.ended = False


class BadLine:
    """Relays one client's connection to the server, with delay and jitter."""

    def __init__(self, port: int, delay_ms: int, jitter_ms: int, chance: random.Random) -> None:
        self._listener = socket.create_server((LOOPBACK, 0))
        self._listener.setblocking(False)
        self.url = f"ws://{LOOPBACK}:{self._listener.getsockname()[1]}"
        self._port, self._delay_ms, self._jitter_ms, self._chance = (
            port,
            delay_ms,
            jitter_ms,
            chance,
        )
        self._ways: list[_Way] = []
        self._unaware: list[socket.socket] = []
        self._down_until = 0

    def cut(self, until: int, quietly: bool = False) -> None:
        """What was on its way is lost. If it is done `quietly`, the server does not notice."""
        self._down_until = until
        for number, way in enumerate(self._ways):
            if quietly and number % 2:
                self._unaware.append(way.source)
            else:
                way.source.close()
        self._ways = []

    def close(self) -> None:
        self.cut(0)
        for each in (self._listener, *self._unaware):
            each.close()

    def pump(self, now: int) -> None:
        with suppress(BlockingIOError):
            self._answer(self._listener.accept()[0], now)
        try:
            for way in self._ways:
                self._carry(way, now)
        except OSError:
            self.cut(now)

    def _answer(self, near: socket.socket, now: int) -> None:
        if now < self._down_until:
            near.close()
            return
        far = socket.create_connection((LOOPBACK, self._port))
        for end in (near, far):
            end.setblocking(False)
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.cut(now)
        self._ways = [_Way(near, far), _Way(far, near)]

    def _carry(self, way: _Way, now: int) -> None:
        with suppress(BlockingIOError):
            if not way.ended:
                data = way.source.recv(1 << 16)
                way.ended = not data
                way.held.append(
                    (now + self._delay_ms + self._chance.randint(0, self._jitter_ms), data)
                )
        with suppress(BlockingIOError):
            while way.held and way.held[0][0] <= now:
                if not (data := way.held[0][1]):
                    raise ConnectionResetError
                if (sent := way.sink.send(data)) < len(data):
                    way.held[0] = (now, data[sent:])
                    return
                way.held.popleft()
