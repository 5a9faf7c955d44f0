"""Rooms of bots on virtual time, with no sockets."""

from sonic_tetris.formats.protocol import Invitation
from sonic_tetris.match.autopilot import Autopilot
from sonic_tetris.match.client import Client
from sonic_tetris.match.local import LocalServer
from sonic_tetris.profile.load import load_profile
from sonic_tetris.session.session import Receivers


class Table:
    """Each player is a name with a profile. Those in `pilots` are played by the bot."""

    def __init__(self, rule, seed=0, **profiles):
        self.now, self.server = 0, LocalServer(lambda: seed)
        self.clients, self.logs, self.pilots = {}, {}, {}
        for name, profile in profiles.items():
            log = self.logs[name] = []
            invitation = Invitation("TABLE", name, rule=rule)
            client = Client(
                invitation, load_profile(profile), lambda log=log: Receivers(log=log.append)
            )
            self.clients[name], self.pilots[name] = client, Autopilot(client)
            self.server.connect(client, 0)
        self.host = next(iter(self.clients.values()))

    @property
    def match(self):
        return self.host.replica.match

    def pump(self):
        self.server.pump(self.now)

    def start(self):
        """Everyone gets ready, and the countdown passes."""
        self.pump()
        for client in self.clients.values():
            client.set_ready(True)
        self.pump()
        self.run(self.host.starts_at - self.now)

    def run(self, ms=3_600_000):
        """For that long, or until the match is over."""
        until = self.now + ms
        while self.now < until and self.host.replica.ended_at is None:
            times = [self.server.deadline, until, *(p.deadline for p in self.pilots.values())]
            self.now = max(self.now + 1, min(t for t in times if t is not None))
            self.pump()
            for pilot in self.pilots.values():
                pilot.play(self.now)
            self.pump()

    def tap(self, name, *controls):
        run = self.clients[name].run
        for control in controls:
            run.key(run.t, "tap", control)
        self.pump()
