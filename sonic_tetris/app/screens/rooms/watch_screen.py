"""Watching and listening to another player, for whoever is out, has finished or came late."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import pygame

from sonic_tetris.app.buttons import Button, button, named
from sonic_tetris.app.control_names import control_names
from sonic_tetris.app.input import keys
from sonic_tetris.app.screen import sentences
from sonic_tetris.app.screens.menu import Item
from sonic_tetris.app.screens.rooms.earpiece import WatchersEarpiece
from sonic_tetris.app.screens.rooms.live import Live
from sonic_tetris.app.screens.rooms.watching import WAYS, next_player
from sonic_tetris.match.client import Client
from sonic_tetris.match.watch import Watch
from sonic_tetris.text import lobby as words
from sonic_tetris.text import review
from sonic_tetris.timing.controls import QUESTIONS

if TYPE_CHECKING:
    from sonic_tetris.app.screens.rooms.lobby import LobbyMenu


class WatchScreen(Live[Watch]):
    def __init__(self, lobby: "LobbyMenu") -> None:
        context, client = lobby.context, lobby.local_players.client
        assert client.replica
        self.context, self._client, self._replica = context, client, client.replica
        self._earpiece = WatchersEarpiece(context)
        super().__init__(context, self._follow(self._playing[0]))
        self.begin(lobby)
        self._how = words.WATCH_HOW if len(self._playing) > 1 else ""

    def enter(self, notice: str) -> None:
        how, self._how = self._how, ""
        self.read(sentences(notice, words.WATCHING.format(name=self._name), how))

    def read(self, text: str) -> None:
        self._earpiece.say(text)

    def silence(self) -> None:
        self._aside("silence")

    def command_for(self, event: pygame.event.Event) -> str | None:
        return keys.control_of(self.context.profile, event.scancode) or super().command_for(event)

    def press(self, command: str) -> None:
        if command in WAYS:
            self._step(WAYS[command])
        elif command in QUESTIONS:
            self._aside(command)
        elif command == "say_holes":
            self.read(review.holes(self.session.game.board))
        elif command == "say_last":
            self.read(review.last_piece(self.session.last_piece))
        elif command == "review":
            self.look_around()
        elif command == "help":
            review_key = control_names(self.context)["review"]
            self.read(words.WATCH_HELP.format(name=self._name, review=review_key))
        else:
            self.enter("")

    @property
    def plays(self) -> bool:
        return True

    @property
    def busy(self) -> bool:
        """The game's cues never end, so a scan waits only for what the watcher is being told."""
        return self.context.now < self._earpiece.held_until

    @property
    def buttons(self) -> Sequence[Button]:
        return [
            button("right", words.NEXT_PLAYER),
            button("left", words.PREVIOUS_PLAYER),
            button("ask", opens=named(*QUESTIONS, "say_holes", "say_last")),
            button("pause", words.MATCH_MENU),
        ]

    def ways_out(self) -> list[Item]:
        return [Item(words.CALL_OFF, self._call_off)] * self._client.may_call_off

    def finished(self, notice: str) -> None:
        if self._replica.ended_at is not None:
            self.lobby.move_on(notice)
        elif self._playing and not self._replica.match.outcome:
            self._step(1)

    @property
    def deadline(self) -> int | None:
        """With nobody left to follow, only the room's word is awaited."""
        decided = self._replica.match.outcome or not self._playing
        return None if decided and self._replica.ended_at is None else super().deadline

    def close(self) -> None:
        if self._client.watch is self.session:
            self._client.follow(None, self.context.outlets, self.context.now)

    @property
    def _name(self) -> str:
        return self._replica.names[self.session.number]

    @property
    def _playing(self) -> list[int]:
        return can_be_watched(self._client)

    def _call_off(self) -> None:
        self._client.call_off()
        self.context.back("" if self._client.connected else words.NOT_CONNECTED)

    def _follow(self, seat: int) -> Watch:
        context = self.context
        outlets = replace(context.outlets, sound=[self._earpiece.take])
        self._client.follow(seat, outlets, context.now)
        assert self._client.watch
        return self._client.watch

    def _step(self, way: int) -> None:
        if (seat := next_player(self._playing, self.session.number, way)) is not None:
            self.session = self._follow(seat)
            self.enter("")
        else:
            self.read(words.ONLY_ONE)

    def _aside(self, cause: str) -> None:
        self.session.advance(self.t)
        self._earpiece.held_until = 0
        self.session.aside(self.t, cause)
        self.session.settle()


def can_be_watched(client: Client) -> list[int]:
    replica = client.replica
    return [seat for seat in replica.match.playing if seat != client.seat] if replica else []
