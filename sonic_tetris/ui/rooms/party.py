"""Whoever is at this computer, and their way to a room: none, a connection, or their own server."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import pygame

from sonic_tetris.net.autopilot import Autopilot
from sonic_tetris.net.client import Client, Invitation
from sonic_tetris.net.connection import Connection
from sonic_tetris.net.local import LocalServer
from sonic_tetris.net.messages import plain_name
from sonic_tetris.net.server import Hosted
from sonic_tetris.play.choosing import fresh_seed
from sonic_tetris.play.stage import Outlets
from sonic_tetris.profile.model import Profile
from sonic_tetris.storage.players import load_players
from sonic_tetris.ui.rooms.archivist import Archivist
from sonic_tetris.ui.rooms.earpiece import Earpiece, OneEar
from sonic_tetris.ui.rooms.sides import Sides
from sonic_tetris.ui.shell import Shell
from sonic_tetris.visual.game_view import GameView
from sonic_tetris.words import helping
from sonic_tetris.words import lobby as words

FIRST_RUNG = 2
_ROOM = "HERE"
_WAKE = pygame.event.custom_type()


@dataclass
class Person:
    client: Client
    earpiece: Earpiece
    view: GameView


class Party:
    def __init__(
        self, shell: Shell, people: list[Person], carrier: LocalServer | Connection
    ) -> None:
        self.people = people
        self.client = people[0].client
        self.sides: Sides | None = None
        """For two at this computer."""
        self.hosted: Hosted | None = None
        self.address = ""
        """What to tell others. Empty with no network."""
        self.pilot: Autopilot | None = None
        self.archivist = Archivist(shell, self.client)
        self._shell, self._carrier = shell, carrier

    @property
    def names(self) -> list[str]:
        return [person.client.invitation.name for person in self.people]

    @property
    def trouble(self) -> str | None:
        return self._carrier.trouble if isinstance(self._carrier, Connection) else None

    def take_seat_troubles(self) -> list[str]:
        return self._carrier.take_seat_troubles() if isinstance(self._carrier, Connection) else []

    @property
    def deadline(self) -> int | None:
        times = (self._carrier.deadline, self.pilot.deadline if self.pilot else None)
        return min((t for t in times if t is not None), default=None)

    def pump(self) -> None:
        now = self._shell.now
        self._carrier.pump(now)
        if self.pilot:
            self.pilot.play(now)
            self._carrier.pump(now)
        self.archivist.keep_up()

    def refit(self) -> None:
        """The profile, or whether there is sound, may have changed."""
        for person, side in zip(self.people, words.SIDES, strict=False):
            person.client.use(self.sides.heard(side) if self.sides else self._shell.usable_profile)

    def close(self) -> None:
        self.archivist.finish()
        if self.hosted and not (self.client.lobby and self.client.lobby.playing):
            # Or a guest would be made the host for a moment. In a match, leaving gives its result.
            self.hosted.close()
            self.hosted = None
        for person in self.people:
            for stage in filter(None, (person.client.run, person.client.watch)):
                stage.stop()
            person.client.leave()
        if isinstance(self._carrier, Connection):
            self._carrier.close()
        if self.hosted:
            self.hosted.close()


def own_name(shell: Shell) -> str:
    return plain_name(load_players()[0].names.get(shell.player, "")) or helping.PLAYER


def against_bots(shell: Shell) -> Party:
    party = _local(shell, [_alone(shell, Invitation(_ROOM, own_name(shell)))])
    party.client.add_bot(FIRST_RUNG)
    return party


def two_here(shell: Shell, sides: Sides) -> Party:
    party = _local(shell, [_beside(shell, side, sides.heard(side)) for side in words.SIDES])
    party.sides = sides
    return party


def online(shell: Shell, url: str, invitation: Invitation, bot: bool = False) -> Party:
    person = _alone(shell, invitation)
    connection = Connection(url, person.client, _wake_the_loop)
    party = Party(shell, [person], connection)
    party.address = connection.url.removeprefix("ws://")
    party.pilot = Autopilot(person.client) if bot else None
    return party


def _local(shell: Shell, people: list[Person]) -> Party:
    server = LocalServer(fresh_seed)
    for person in people:
        server.connect(person.client, shell.now)
    return Party(shell, people, server)


def _alone(shell: Shell, invitation: Invitation) -> Person:
    earpiece = Earpiece(shell)
    outlets = partial(replace, shell.outlets, sound=[earpiece.take])
    return Person(Client(invitation, shell.usable_profile, outlets), earpiece, shell.view)


def _beside(shell: Shell, side: str, profile: Profile) -> Person:
    earpiece, view = OneEar(shell, side), GameView()
    outlets = partial(Outlets, [earpiece.take], peers=[view.follow])
    invitation = Invitation(_ROOM, words.SIDES[side], players=len(words.SIDES))
    return Person(Client(invitation, profile, outlets), earpiece, view)


def _wake_the_loop() -> None:
    with suppress(pygame.error):  # The window has closed.
        pygame.event.post(pygame.event.Event(_WAKE))
