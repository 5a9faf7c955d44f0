"""A match between two at one computer: each has a half of the keyboard, the window and the ears."""

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING

import pygame

from sonic_tetris.app.buttons import Button
from sonic_tetris.app.screen import Screen
from sonic_tetris.app.screens.menu import Item
from sonic_tetris.app.screens.rooms.earpiece import OneEar
from sonic_tetris.app.screens.rooms.match_screen import MatchScreen, without
from sonic_tetris.app.screens.rooms.sides import OWNERS, Sides, key_lines
from sonic_tetris.profile.model import Display
from sonic_tetris.text import lobby as words
from sonic_tetris.timing.controls import CONTROLS

if TYPE_CHECKING:
    from sonic_tetris.app.screens.rooms.lobby import LobbyMenu


class _Half(MatchScreen):
    """It is never on the stack."""

    @property
    def display(self) -> Display:
        return self.session.profile.display

    def finished(self, notice: str) -> None:
        """The other half may still be playing."""


class TwoScreen(MatchScreen):
    """The buttons, and so a switch or a finger, play for the left."""

    def __init__(self, lobby: "LobbyMenu", sides: Sides) -> None:
        people = lobby.local_players.people
        super().__init__(lobby, people[0])
        self._sides = sides
        self._halves = {s: _Half(lobby, p) for s, p in zip(words.SIDES, people, strict=True)}

    def take_up(self) -> None:
        for half in self._halves.values():
            half.take_up()

    def let_go(self) -> None:
        for half in self._halves.values():
            half.let_go()

    def game_key(self, scancode: int, down: bool) -> bool:
        if scancode not in OWNERS:
            return False
        side, control = OWNERS[scancode]
        return self._halves[side].steer(control, scancode, down)

    def steer(self, control: str, source: Hashable, down: bool) -> bool:
        if control not in CONTROLS:
            return False
        return self._halves[self._side_of(source)].steer(control, source, down)

    def obey_held_keys(self) -> None:
        for side, half in self._halves.items():
            own = []
            for source, key in self.context.held.items():
                if isinstance(source, int):
                    owner, control = OWNERS.get(source, ("", ""))
                else:
                    owner, control = self._side_of(source), key.control or ""
                if owner == side:
                    own.append((source, control, key))
            half.obey_held(own)

    def _side_of(self, source: Hashable) -> str:
        """Of a controller's part, or of a pointer."""
        match source:
            case (int(pad), _):
                return self._sides.of_controller(pad)
        return "left"

    def command_for(self, key: KeyInput) -> str | None:
        return Screen.command_for(self, event)

    def press(self, command: str) -> None:
        """Nobody knows whose a stray key was, so it cuts nobody's cue."""
        if command == "help":
            self.help()

    def say(self, text: str) -> None:
        assert isinstance(self.person.earpiece, OneEar)
        self.person.earpiece.for_both = text
        super().say(text)

    def silence(self) -> None:
        """Only the screen reader, which is all that they share."""
        self.context.narrator.stop_speech()

    @property
    def plays(self) -> bool:
        return any(half.plays for half in self._halves.values())

    @property
    def buttons(self) -> Sequence[Button]:
        if self.session.result:
            return without([Button("pause", "")])
        return without(super().buttons, "review", "say_holes", "say_last")

    def help_lines(self) -> list[str]:
        lines = (
            words.FROM_SIDE.format(name=name, text=line)
            for side, name in words.SIDES.items()
            for line in key_lines(side)
        )
        return [words.MENU_KEY, *lines]

    def ways_out(self) -> list[Item]:
        return [
            Item(words.GIVES_UP.format(name=words.SIDES[side]), half.give_up)
            for side, half in self._halves.items()
            if half.plays
        ]

    def tick(self) -> None:
        for half in self._halves.values():
            half.tick()
        if not self.plays and self.context.now >= (self.deadline or 0):
            self.finished("")

    @property
    def deadline(self) -> int | None:
        halves = [half for half in self._halves.values() if half.plays == self.plays]
        times = [half.deadline for half in halves if half.deadline is not None]
        return (min if self.plays else max)(times, default=None)

    @property
    def looks(self) -> Hashable:
        return tuple(half.looks for half in self._halves.values())

    @property
    def redraw_at(self) -> int | None:
        times = (half.redraw_at for half in self._halves.values())
        return min((t for t in times if t is not None), default=None)

    def draw(self, surface: pygame.Surface) -> None:
        width, height = surface.get_size()
        edges = (0, width // 2, width)
        for n, half in enumerate(self._halves.values()):
            half.draw(surface.subsurface(edges[n], 0, edges[n + 1] - edges[n], height))
