"""What the replays of a game and of a match share: pausing, and questions about the board."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import TypeVar

import pygame

from sonic_tetris.net.match_playback import MatchPlayback
from sonic_tetris.play.playback import Playback
from sonic_tetris.play.stage import Outlets
from sonic_tetris.sonic.phrase import Bed, Signal
from sonic_tetris.timing.controls import QUESTIONS
from sonic_tetris.ui import keys
from sonic_tetris.ui.buttons import Button, button, named
from sonic_tetris.ui.control_names import worded
from sonic_tetris.ui.rooms.earpiece import WatchersEarpiece
from sonic_tetris.ui.screen import sentences
from sonic_tetris.ui.shell import Shell
from sonic_tetris.ui.stage_screen import StageScreen
from sonic_tetris.visual.replay_view import draw_strip
from sonic_tetris.words import access
from sonic_tetris.words import replays as words

P = TypeVar("P", bound=Playback | MatchPlayback)


class Replaying(StageScreen[P]):
    controls: tuple[str, ...] = QUESTIONS
    """Those of a game that work here too."""

    def __init__(self, shell: Shell, stage: Callable[[Outlets], P]) -> None:
        self.shell, self._origin, self._earpiece = shell, None, WatchersEarpiece(shell)
        self.outlets = replace(shell.outlets, sound=[self._take])
        super().__init__(shell, stage(self.outlets))

    def enter(self, notice: str) -> None:
        if notice:
            self.interrupt(notice)
            return
        self.cancel_timer()
        self.shell.narrator.silence()
        self._earpiece.held_until = 0
        if begun := self._has_begun:
            self.stage.hush("pause")  # So that the bed, which a pause keeps out, is sent afresh.
        self.start_clock()
        if begun:
            self.stage.hush("unpause")

    @property
    def _has_begun(self) -> bool:
        """A match's first step is taken as its stage is made."""
        return bool(self.stage.t) or isinstance(self.stage, MatchPlayback)

    @property
    def buttons(self) -> Sequence[Button]:
        if self.running:
            return [button("space", access.BUTTONS["pause"])]
        ask = button("ask", opens=named(*QUESTIONS))
        return [button("space"), button("back"), ask]

    @property
    def situation(self) -> Hashable:
        return self.running

    def command_for(self, event: pygame.event.Event) -> str | None:
        control = keys.control_of(self.shell.profile, event.scancode)
        return control if control in self.controls else super().command_for(event) or control

    def press(self, command: str) -> None:
        if command == "help":
            self._pause(self.help())
        elif command in ("choose", "space") and self.running:
            self.interrupt("")
        elif command in ("choose", "space"):
            self.enter("")
        elif command in QUESTIONS and not self.stage.result:
            self._earpiece.held_until = 0
            self.stage.hush(command)
            self.stage.settle()
        elif self.running:
            self.remark(sentences(words.RUNNING, self.unless_labelled(words.KEYS)))
        else:
            self.remark(worded(self.shell, words.PAUSED))

    def help(self) -> str:
        asking = words.QUESTIONS * (self.shell.input == "keys")
        return sentences(worded(self.shell, words.HELP), asking)

    def unless_labelled(self, instruction: str) -> str:
        """The buttons of a pointer or a scan say for themselves what they do."""
        return worded(self.shell, instruction) if self.shell.input in access.MENU_KEYS else ""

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
        self.shell.back()

    def interrupt(self, notice: str) -> None:
        self._pause(sentences(notice, worded(self.shell, words.PAUSED)))

    def read(self, text: str) -> None:
        if self.running:
            self.interrupt(text)
        else:
            super().read(text)

    def remark(self, text: str) -> None:
        """Said over the replay, which does not stop for it."""
        self._earpiece.say(text)

    def silence(self) -> None:
        """The timer goes on, since it may be what starts the replay."""
        self._earpiece.held_until = 0
        if self.running:
            self.stage.hush("silence")
        self.shell.narrator.silence()

    def close(self) -> None:
        self.stage.stop()
        self.shell.narrator.silence()  # The earpiece passes no cut once this is off the stack.

    def _pause(self, text: str) -> None:
        self.cancel_timer()
        self._earpiece.held_until = 0
        self.stage.hush("pause")
        self.stop_clock()
        self.shell.narrator.say(text)

    def _take(self, signal: Signal) -> None:
        if self.running:
            self._earpiece.take(signal)
        elif not isinstance(signal, Bed):
            self.shell.narrator.take(signal)
