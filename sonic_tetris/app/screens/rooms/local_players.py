"""Whoever is at this computer, and their way to a room: none, a connection, or their own server."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import pygame

from sonic_tetris.app.context import AppContext
from sonic_tetris.app.screens.rooms.earpiece import Earpiece, OneEar
from sonic_tetris.app.screens.rooms.sides import Sides
from sonic_tetris.app.storage.match_saver import MatchSaver
from sonic_tetris.match.autopilot import Autopilot
from sonic_tetris.match.client import Client, Invitation
from sonic_tetris.match.local import LocalServer
from sonic_tetris.match.messages import plain_name
from sonic_tetris.platforms.desktop.net.connection import Connection
from sonic_tetris.platforms.desktop.net.hosted import Hosted
from sonic_tetris.profile.model import Profile
from sonic_tetris.session.choosing import fresh_seed
from sonic_tetris.session.session import Outlets
from sonic_tetris.storage.players import load_players
from sonic_tetris.text import helping
from sonic_tetris.text import lobby as words
from sonic_tetris.visual.game_view import GameAnimation

FIRST_RUNG = 2
_ROOM = "HERE"
_WAKE = pygame.event.custom_type()


@dataclass
class Person:
    client: Client
    earpiece: Earpiece
    view: GameAnimation


class LocalPlayers:
    def __init__(
        self, context: AppContext, people: list[Person], carrier: LocalServer | Connection
    ) -> None:
        self.people = people
        self.client = people[0].client
        self.sides: Sides | None = None
        """For two at this computer."""
        self.hosted: Hosted | None = None
        self.address = ""
        """What to tell others. Empty with no network."""
        self.pilot: Autopilot | None = None
        self.match_saver = MatchSaver(context, self.client)
        self._context, self._carrier = context, carrier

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
        now = self._context.now
        self._carrier.pump(now)
        if self.pilot:
            self.pilot.play(now)
            self._carrier.pump(now)
        self.match_saver.keep_up()

    def refit(self) -> None:
        """The profile, or whether there is sound, may have changed."""
        for person, side in zip(self.people, words.SIDES, strict=False):
            person.client.use(
                self.sides.heard(side) if self.sides else self._context.usable_profile
            )

    def close(self) -> None:
        self.match_saver.finish()
        if self.hosted and not (self.client.lobby and self.client.lobby.playing):
            # Or a guest would be made the host for a moment. In a match, leaving gives its result.
            self.hosted.close()
            self.hosted = None
        for person in self.people:
            for session in filter(None, (person.client.run, person.client.watch)):
                session.stop()
            person.client.leave()
        if isinstance(self._carrier, Connection):
            self._carrier.close()
        if self.hosted:
            self.hosted.close()


def own_name(context: AppContext) -> str:
    return plain_name(load_players()[0].names.get(context.player, "")) or helping.PLAYER


def against_bots(context: AppContext) -> LocalPlayers:
    local_players = _local(context, [_alone(context, Invitation(_ROOM, own_name(context)))])
    local_players.client.add_bot(FIRST_RUNG)
    return local_players


def two_here(context: AppContext, sides: Sides) -> LocalPlayers:
    local_players = _local(
        context, [_beside(context, side, sides.heard(side)) for side in words.SIDES]
    )
    local_players.sides = sides
    return local_players


def online(
    context: AppContext, url: str, invitation: Invitation, bot: bool = False
) -> LocalPlayers:
    person = _alone(context, invitation)
    connection = Connection(url, person.client, _wake_the_loop)
    local_players = LocalPlayers(context, [person], connection)
    local_players.address = connection.url.removeprefix("ws://")
    local_players.pilot = Autopilot(person.client) if bot else None
    return local_players


def _local(context: AppContext, people: list[Person]) -> LocalPlayers:
    server = LocalServer(fresh_seed)
    for person in people:
        server.connect(person.client, context.now)
    return LocalPlayers(context, people, server)


def _alone(context: AppContext, invitation: Invitation) -> Person:
    earpiece = Earpiece(context)
    outlets = partial(replace, context.outlets, sound=[earpiece.take])
    return Person(Client(invitation, context.usable_profile, outlets), earpiece, context.view)


def _beside(context: AppContext, side: str, profile: Profile) -> Person:
    earpiece, view = OneEar(context, side), GameAnimation()
    outlets = partial(Outlets, [earpiece.take], peers=[view.follow])
    invitation = Invitation(_ROOM, words.SIDES[side], players=len(words.SIDES))
    return Person(Client(invitation, profile, outlets), earpiece, view)


def _wake_the_loop() -> None:
    with suppress(pygame.error):  # The window has closed.
        pygame.event.post(pygame.event.Event(_WAKE))
