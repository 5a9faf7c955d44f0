"""What the clients of one `garbage` match sent, for a load generator that need not think."""

from collections import deque
from typing import NamedTuple

from sonic_tetris.formats.protocol import Invitation
from sonic_tetris.match.autopilot import Autopilot
from sonic_tetris.match.client import Client
from sonic_tetris.match.hub import Hub
from sonic_tetris.modes.rival import RUNGS
from sonic_tetris.profile.load import load_profile
from sonic_tetris.session.session import Receivers

PROFILE = "visual"
_THINK_MS, _STEP_MS = 300, 10


class Sent(NamedTuple):
    at_s: float
    seat: int
    text: str
    pieces: int
    """How many it locks."""
    attacks: bool
    """Targets are drawn in turn, so the match is the same only if attacks keep their order."""


class _Inbox:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque()

    def send(self, text: str) -> None:
        self.waiting.append(text)

    def close(self) -> None:
        self.waiting.clear()


def record(seed: int, players: int, match_s: float, pieces_a_second: float) -> list[Sent]:
    """Up to the last piece of that long a match, or to just before anyone tops out."""
    hub, profile = Hub(lambda: "token", lambda: seed), load_profile(PROFILE)
    invitations = [Invitation("A", f"P{n}", players=players) for n in range(players)]
    clients = [Client(each, profile, lambda: Receivers(cues=False)) for each in invitations]
    pilots = [Autopilot(client, RUNGS[8], _THINK_MS) for client in clients]
    inboxes = [_Inbox() for _ in clients]
    for client, inbox in zip(clients, inboxes, strict=True):
        hub.connect(inbox, "", 0)
        hub.receive(inbox, client.hello(), 0)

    def deliver() -> tuple[int, int, int]:
        for client, inbox in zip(clients, inboxes, strict=True):
            while inbox.waiting:
                client.receive(inbox.waiting.popleft(), now)
        if not (replica := clients[0].replica):
            return 0, 0, players
        match = replica.match
        pieces = sum(seat.game.tally.pieces for seat in match.seats)
        return pieces, sum(map(len, match.orders)), len(match.playing)

    sent: list[Sent] = []
    now = pieces = orders = 0
    playing = players
    while pieces < match_s * pieces_a_second * players and playing == players:
        now += _STEP_MS
        deliver()
        for seat, client in enumerate(clients):
            pilots[seat].get_ready()
            pilots[seat].play(now)
            for text in client.outbox(now):
                hub.receive(inboxes[seat], text, now)
                before, (pieces, orders, playing) = (pieces, orders), deliver()
                if client.starts_at is not None and '"steps"' in text and playing == players:
                    at_s = (now - client.starts_at) / 1000
                    sent.append(Sent(at_s, seat, text, pieces - before[0], orders != before[1]))
    stretch = pieces / players / pieces_a_second / sent[-1].at_s
    return [each._replace(at_s=each.at_s * stretch) for each in sent]
