"""What the replays of a game and of a match share: pausing, and questions about the board."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import TypeVar

import pygame

from sonic_tetris.app.buttons import Button, button, named
from sonic_tetris.app.context import AppContext
from sonic_tetris.app.control_names import worded
from sonic_tetris.app.input import keys
from sonic_tetris.app.screens.play.session_screen import SessionScreen
from sonic_tetris.app.screens.rooms.earpiece import WatchersEarpiece
from sonic_tetris.match.match_playback import MatchPlayback
from sonic_tetris.session.playback import Playback
from sonic_tetris.session.session import Outlets
from sonic_tetris.sonic.phrase import Bed, Signal
from sonic_tetris.text import access
from sonic_tetris.text import replays as words
from sonic_tetris.text.sentences import sentences
from sonic_tetris.timing.controls import QUESTIONS
from sonic_tetris.visual.replay_view import draw_strip

P = TypeVar("P", bound=Playback | MatchPlayback)


class Replaying(SessionScreen[P]):
    controls: tuple[str, ...] = QUESTIONS
    """Those of a game that work here too."""

    def __init__(self, context: AppContext, session: Callable[[Outlets], P]) -> None:
        self.context, self._origin, self._earpiece = context, None, WatchersEarpiece(context)
        self.outlets = replace(context.outlets, sound=[self._take])
        super().__init__(context, session(self.outlets))

    def enter(self, notice: str) -> None:
        if notice:
            self.interrupt(notice)
            return
        self.cancel_timer()
        self.context.narrator.silence()
        self._earpiece.held_until = 0
        if begun := self._has_begun:
            self.session.hush("pause")  # So that the bed, which a pause keeps out, is sent afresh.
        self.start_clock()
        if begun:
            self.session.hush("unpause")

    @property
    def _has_begun(self) -> bool:
        """A match's first step is taken as its stage is made."""
        return bool(self.session.t) or isinstance(self.session, MatchPlayback)

    @property
    def buttons(self) -> Sequence[Button]:
        if self.running:
            return [button("space", access.BUTTONS["pause"])]
        ask = button("ask", opens=named(*QUESTIONS))
        return [button("space"), button("back"), ask]

    @property
    def situation(self) -> Hashable:
        return self.running

    def command_for(self, key: KeyInput) -> str | None:
        control = keys.control_of(self.context.profile, key.code)
        return control if control in self.controls else super().command_for(key) or control

    def press(self, command: str) -> None:
        if command == "help":
            self._pause(self.help())
        elif command in ("choose", "space") and self.running:
            self.interrupt("")
        elif command in ("choose", "space"):
            self.enter("")
        elif command in QUESTIONS and not self.session.result:
            self._earpiece.held_until = 0
            self.session.hush(command)
            self.session.settle()
        elif self.running:
            self.remark(sentences(words.RUNNING, self.unless_labelled(words.KEYS)))
        else:
            self.remark(worded(self.context, words.PAUSED))

    def help(self) -> str:
        asking = words.QUESTIONS * (self.context.input == "keys")
        return sentences(worded(self.context, words.HELP), asking)

    def unless_labelled(self, instruction: str) -> str:
        """The buttons of a pointer or a scan say for themselves what they do."""
        return worded(self.context, instruction) if self.context.input in access.MENU_KEYS else ""

    @property
    def looks(self) -> Hashable:
        return super().looks, self._sign

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(draw_strip(surface, self.display, self._sign))

    @property
    def _sign(self) -> str:
        """An introduction is no pause, since the replay follows it unasked."""
        return words.SIGNS[not (self.running or self._timer)]

    def escape(self) -> None:
        self.context.back()

    def interrupt(self, notice: str) -> None:
        self._pause(sentences(notice, worded(self.context, words.PAUSED)))

    def say(self, text: str) -> None:
        if self.running:
            self.interrupt(text)
        else:
            super().say(text)

    def remark(self, text: str) -> None:
        """Said over the replay, which does not stop for it."""
        self._earpiece.say(text)

    def silence(self) -> None:
        """The timer goes on, since it may be what starts the replay."""
        self._earpiece.held_until = 0
        if self.running:
            self.session.hush("silence")
        self.context.narrator.silence()

    def close(self) -> None:
        self.session.stop()
        self.context.narrator.silence()  # The earpiece passes no cut once this is off the stack.

    def _pause(self, text: str) -> None:
        self.cancel_timer()
        self._earpiece.held_until = 0
        self.session.hush("pause")
        self.stop_clock()
        self.context.narrator.say(text)

    def _take(self, signal: Signal) -> None:
        if self.running:
            self._earpiece.take(signal)
        elif not isinstance(signal, Bed):
            self.context.narrator.take(signal)
