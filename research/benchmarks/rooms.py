"""The room server under load, in its own process on one core. Linux only.

One match between bots is recorded first. Every room then sends its messages again, over real
sockets and at their own times, and the server replays and checks them all as it would anyone's.
At the end of the recording all but one resign, and the room has a rematch. A relay's time runs
from just before a message is sent until another socket of the room has read its entry.
"""

import argparse
import json
import multiprocessing
import os
import random
import re
import selectors
import socket
import statistics
import sys
import time
from array import array
from collections import deque
from pathlib import Path

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from research.benchmarks.recorded_match import PROFILE, Sent, record
from sonic_tetris.formats.protocol import Invitation, encode
from sonic_tetris.match.addresses import LOOPBACK, url_of
from sonic_tetris.match.client import Client
from sonic_tetris.match.hub import Limits
from sonic_tetris.match.room import COUNTDOWN_MS
from sonic_tetris.profile.load import load_profile
from sonic_tetris.profile.model import Profile
from sonic_tetris.server import server

SEED, PLAYERS, PIECES_A_SECOND = 3, 8, 2
AIM_MS = 50
SAMPLE_S = 10

_STEPS = re.compile(rb'{"type":"steps","at":\d+,"seat":(\d)')


class Figures:
    def __init__(self) -> None:
        self.relays_ms = array("f")
        self.late_ms = array("f")
        self.pieces = self.matches = 0


class Bot:
    """It splits frames by hand, since the library's parser would take most of a core here."""

    def __init__(self, room: "Load", seat: int, port: int, hello: str) -> None:
        self.room, self.seat = room, seat
        self.heard = [0] * PLAYERS
        self.socket = socket.create_connection((LOOPBACK, port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        protocol = ClientProtocol(parse_uri(url_of(LOOPBACK, port)))
        protocol.send_request(protocol.connect())
        self.socket.sendall(b"".join(protocol.data_to_send()))
        while not protocol.events_received():
            protocol.receive_data(self.socket.recv(4096))
        self.send(hello.encode())
        self.socket.recv(1, socket.MSG_PEEK)
        self._unread = b""

    def send(self, data: bytes, opcode: Opcode = Opcode.TEXT) -> None:
        self.socket.sendall(Frame(opcode, data).serialize(mask=True))

    def read(self) -> None:
        if not (fresh := self.socket.recv(1 << 16)):
            sys.exit("The server closed a connection.")
        data, at, now = self._unread + fresh, 0, time.perf_counter()
        while at + 2 <= len(data):
            start, size = at + 2, data[at + 1]
            if size == 126:
                start, size = at + 4, int.from_bytes(data[at + 2 : at + 4])
            if start + size > len(data):
                break
            if data[at] & 0xF == Opcode.PING:
                self.send(b"", Opcode.PONG)
            elif steps := _STEPS.match(data, start):
                self.room.relayed(self, int(steps[1]), now)
            else:
                self.room.told(self, json.loads(data[start : start + size]), now)
            at = start + size
        self._unread = data[at:]


class Load:
    """One room."""

    def __init__(
        self, number: int, port: int, profile: Profile, script: list[Sent], figures: Figures
    ) -> None:
        self.bots = []
        for seat in range(PLAYERS):
            client = Client(Invitation(f"R{number}", f"P{seat}", players=PLAYERS), profile)
            self.bots.append(Bot(self, seat, port, client.hello()))
        self.ready_at: float | None = None
        self._script, self._figures = script, figures
        self._unsent: deque[Sent] = deque()
        self._sent_at: list[list[float]] = []
        self._attack: tuple[int, int] | None = None
        self._offer = self._match = self._unheard = 0
        self._starts_at = 0.0

    def act(self, now: float) -> None:
        if self.ready_at is not None and now >= self.ready_at:
            self.ready_at = None
            for bot in self.bots:
                bot.send(encode("ready", ready=True, offer=self._offer).encode())
        while self._unsent and self._starts_at + self._unsent[0].at_s <= now and not self._attack:
            at_s, seat, text, pieces, attacks = self._unsent.popleft()
            data = text.replace('"match":1,', f'"match":{self._match},').encode()
            self._sent_at[seat].append(time.perf_counter())
            self.bots[seat].send(data)
            self._attack = (seat, len(self._sent_at[seat])) if attacks else None
            self._unheard += PLAYERS
            self._figures.pieces += pieces
            self._figures.late_ms.append(1000 * (now - self._starts_at - at_s))

    def relayed(self, bot: Bot, seat: int, now: float) -> None:
        if seat != bot.seat:
            self._figures.relays_ms.append(1000 * (now - self._sent_at[seat][bot.heard[seat]]))
        bot.heard[seat] += 1
        self._unheard -= 1
        if self._attack == (seat, bot.heard[seat]):
            self._attack = None
        if not (self._unheard or self._unsent):
            for loser in self.bots[1:]:
                loser.send(encode("resign", match=self._match).encode())

    def told(self, bot: Bot, message: dict[str, int | str], now: float) -> None:
        if message["type"] == "refused":
            sys.exit(f"The server dropped a bot: {message['why']}.")
        match message["type"] if bot.seat == 0 else None:
            case "lobby":
                self._offer = int(message["offer"])
            case "start":
                self._match, self._starts_at = int(message["match"]), now + COUNTDOWN_MS / 1000
                self._unsent, self._sent_at = deque(self._script), [[] for _ in self.bots]
                for each in self.bots:
                    each.heard = [0] * PLAYERS
            case "result":
                self._figures.matches += 1
                self.ready_at = now


def _serve(listener: socket.socket, core: int) -> None:
    os.sched_setaffinity(0, {core})
    server.serve(listener, lambda: False, seeds=lambda: SEED, limits=Limits(misses_a_minute=1000))


def _usage(pid: int) -> tuple[float, float]:
    """Processor seconds, and resident megabytes."""
    stat = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    busy_s = (int(stat[11]) + int(stat[12])) / os.sysconf("SC_CLK_TCK")
    return busy_s, int(stat[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def _percentiles(times_ms: "array[float]") -> str:
    cuts = statistics.quantiles(times_ms, n=1000)
    named = {"50%": cuts[499], "90%": cuts[899], "99%": cuts[989], "99.9%": cuts[998]}
    return ", ".join(
        f"{name} {ms:.1f} ms" for name, ms in (named | {"most": max(times_ms)}).items()
    )


def run(port: int, pid: int, script: list[Sent], rooms: int, seconds: float) -> Figures:
    figures, profile, selector = Figures(), load_profile(PROFILE), selectors.DefaultSelector()
    loads: list[Load] = []

    def read(patience_s: float) -> None:
        for key, _ in selector.select(patience_s):
            key.data.read()

    for number in range(rooms):
        loads.append(Load(number, port, profile, script, figures))
        for bot in loads[-1].bots:
            selector.register(bot.socket, selectors.EVENT_READ, bot)
        read(0)
    began = sampled = time.perf_counter()
    for load in loads:
        load.ready_at = began + random.uniform(0.5, SAMPLE_S - COUNTDOWN_MS / 1000)
    before = (_usage(pid)[0], time.process_time(), 0)
    while sampled - began < seconds:
        read(0.001)
        now = time.perf_counter()
        for load in loads:
            load.act(now)
        if (span_s := now - sampled) >= SAMPLE_S:
            busy_s, megabytes = _usage(pid)
            after = (busy_s, time.process_time(), figures.pieces)
            theirs, ours, pieces = ((b - a) / span_s for a, b in zip(before, after, strict=True))
            print(
                f"{now - began:.0f} s: {pieces:.0f} pieces a second, {figures.matches} results,"
                f" server {theirs:.0%} and {megabytes:.1f} MB, generator {ours:.0%}",
                flush=True,
            )
            before, sampled = after, now
    return figures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=90)
    parser.add_argument("--match", type=float, default=25, help="seconds between rematches")
    arguments = parser.parse_args()
    script = record(SEED, PLAYERS, arguments.match, PIECES_A_SECOND)
    print(
        f"{arguments.rooms} rooms of {PLAYERS}. A match is {script[-1].at_s:.1f} s, with"
        f" {len(script)} messages and {sum(each.attacks for each in script)} attacks."
    )
    cores, listener = sorted(os.sched_getaffinity(0)), server.listen(LOOPBACK, 0)
    process = multiprocessing.get_context("spawn").Process(
        target=_serve, args=(listener, cores[0]), daemon=True
    )
    process.start()
    os.sched_setaffinity(0, {cores[-1]})
    try:
        port = listener.getsockname()[1]
        figures = run(port, process.pid or 0, script, arguments.rooms, arguments.seconds)
    finally:
        process.kill()
    quick = sum(ms < AIM_MS for ms in figures.relays_ms) / len(figures.relays_ms)
    print(f"{len(figures.relays_ms)} relays: {_percentiles(figures.relays_ms)}")
    print(f"Under {AIM_MS} ms: {quick:.3%}")
    print(f"The generator's lateness in sending: {_percentiles(figures.late_ms)}")
    return int(quick < 0.99)


if __name__ == "__main__":
    sys.exit(main())
