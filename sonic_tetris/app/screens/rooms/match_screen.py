"""A player's own game in a match."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import pygame

from sonic_tetris.app.buttons import Button, button
from sonic_tetris.app.input import keys
from sonic_tetris.app.screens.menu import Item
from sonic_tetris.app.screens.play import game_help
from sonic_tetris.app.screens.play.run_screen import RunScreen
from sonic_tetris.app.screens.rooms.countdown import RoomCountdown
from sonic_tetris.app.screens.rooms.live import REFUSED, Live
from sonic_tetris.app.screens.rooms.local_players import Person
from sonic_tetris.session.run import Run
from sonic_tetris.text import lobby as words
from sonic_tetris.text.sentences import sentences

if TYPE_CHECKING:
    from sonic_tetris.app.screens.rooms.lobby import LobbyMenu


class MatchScreen(Live[Run], RunScreen):
    def __init__(self, lobby: "LobbyMenu", person: Person) -> None:
        assert person.client.run
        super().__init__(lobby.context, person.client.run)
        self.begin(lobby)
        self.person, self.view = person, person.view

    def enter(self, notice: str) -> None:
        context = self.context
        assert self._origin is not None
        if context.now < self._origin:
            title = words.RULES[self.session.setup.rules.name]
            context.push(RoomCountdown(context, self, title, self._origin), notice)
            return
        context.narrator.silence()
        self.lobby.local_players.refit()
        self.take_up()
        self.obey_held_keys()
        if notice:
            self.say(notice)

    def take_up(self) -> None:
        """The piece and the board are told afresh."""
        self.session.aside(self.t, "unpause")

    def let_go(self) -> None:
        self._down.clear()
        if self._origin is not None and self.context.now >= self._origin:
            self.session.aside(self.t, "pause")

    def interrupt(self, notice: str) -> None:
        self.let_go()
        self.lobby.local_players.refit()
        self.obey_held_keys()
        self.say(sentences(notice, "" if self.session.result else words.GOES_ON))

    def command_for(self, key: KeyInput) -> str | None:
        return keys.control_of(self.context.profile, key.code) or super().command_for(key)

    def press(self, command: str) -> None:
        if self.session.result:
            if command in ("help", "choose"):
                self.finished("")
        elif command == "help":
            self.help()
        elif command == "review":
            self.look_around()
        elif command in REFUSED:
            self.session.aside(self.t, "stray", REFUSED[command])
        elif command in game_help.COMMANDS:
            game_help.obey(self.context, self.session, self.t, command)
        else:
            self.session.aside(self.t, "stray")

    @property
    def buttons(self) -> Sequence[Button]:
        return without(super().buttons, *REFUSED)

    @property
    def early_buttons(self) -> Sequence[Button]:
        return without(super().early_buttons, *REFUSED)

    def ways_out(self) -> list[Item]:
        return [] if self.session.result else [Item(words.GIVE_UP, self.give_up)]

    def give_up(self) -> None:
        client = self.person.client
        client.resign()
        self.context.back("" if client.connected else words.NOT_CONNECTED)

    def finished(self, notice: str) -> None:
        self.lobby.move_on(notice)

    @property
    def caption(self) -> str:
        return self.person.earpiece.caption


def without(buttons: Sequence[Button], *commands: str) -> list[Button]:
    """And Pause is only a menu here."""
    return [
        button("pause", words.MATCH_MENU)
        if each.command == "pause"
        else each._replace(opens=tuple(without(each.opens, *commands)))
        for each in buttons
        if each.command not in commands
    ]
