"""A hub on virtual time, with clients whose lines can be cut, and guests who send anything."""

import itertools
import json

from sonic_tetris.formats.protocol import Invitation, encode
from sonic_tetris.match.autopilot import Autopilot
from sonic_tetris.match.client import Client
from sonic_tetris.match.hub import Hub, Limits
from sonic_tetris.profile.load import load_profile
from sonic_tetris.session.session import Receivers


def client_for(name="Ann", room="ROOM", **invitation):
    invitation = Invitation(room, name, **invitation)
    return Client(invitation, load_profile("visual"), lambda: Receivers(cues=False))


class Line:
    def __init__(self):
        self.texts, self.read, self.closed = [], 0, False

    def send(self, text):
        self.texts.append(text)

    def close(self):
        self.closed = True

    def last(self, kind):
        return next((m for m in map(json.loads, self.texts[::-1]) if m["type"] == kind), None)

    @property
    def refusal(self):
        refused = self.last("refused")
        return refused and self.closed and refused["words"] and refused["why"]


class House:
    def __init__(self, **limits):
        self.tokens, self.now, self.log = itertools.count(), 0, []
        self.hub = Hub(
            lambda: f"secret{next(self.tokens)}", lambda: 1, Limits(**limits), self.log.append
        )
        self.lines, self.pilots = {}, {}

    def knock(self, text=None, address="afar"):
        self.hub.connect(line := Line(), address, self.now)
        if text is not None:
            self.hub.receive(line, text, self.now)
        return line

    def connect(self, client):
        self.lines[client] = self.knock(client.hello())
        self.pump()
        return client

    def cut(self, client):
        self.hub.disconnect(self.lines.pop(client), self.now)
        client.lost()
        self.pump()

    def say(self, client, kind, **fields):
        self.hub.receive(self.lines[client], encode(kind, **fields), self.now)
        self.pump()

    def match(self, rule="garbage", names=("Ann", "Bo"), room="ROOM", countdown=3000):
        """The bot plays each of them."""
        clients = [self.connect(client_for(name, room, rule=rule)) for name in names]
        for client in clients:
            client.set_ready(True)
            self.pilots[client] = Autopilot(client, think_ms=1000)
        self.pump()
        self.run(countdown)
        return clients

    def pump(self):
        for _ in range(2):
            for client, line in self.lines.items():
                for text in client.outbox(self.now):
                    self.hub.receive(line, text, self.now)
            for client, line in self.lines.items():
                for text in line.texts[line.read :]:
                    client.receive(text, self.now)
                line.read = len(line.texts)

    def run(self, ms, step_ms=100):
        for _ in range(ms // step_ms):
            self.now += step_ms
            self.hub.tick(self.now)
            for pilot in self.pilots.values():
                pilot.play(self.now)
            self.pump()

    def finish(self, loser, *others):
        """The winner, as all of them have it. Each has checked the digests against the room's."""
        self.run(2000)
        loser.resign()
        self.pump()
        assert [client.refusal for client in (loser, *others)] == [None] * (1 + len(others))
        (winner,) = {client.end["winner"] for client in (loser, *others)}
        return winner
