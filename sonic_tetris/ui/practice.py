"""A few pieces under settings that are only being tried. Nothing is stored."""

import secrets

from sonic_tetris.modes.table import MODES
from sonic_tetris.play.run import Run, Setup
from sonic_tetris.play.stage import Outlets
from sonic_tetris.profile.saved import Choice
from sonic_tetris.timing.controls import CONTROLS
from sonic_tetris.ui import keys
from sonic_tetris.ui.screen import sentences
from sonic_tetris.ui.shell import Shell
from sonic_tetris.ui.stage_screen import StageScreen
from sonic_tetris.words import calibration as words

PIECES = 5


class PracticeScreen(StageScreen[Run]):
    """Only the game obeys `choice`, so a key dwell that is too long traps nobody in a menu."""

    def __init__(self, shell: Shell, choice: Choice) -> None:
        """Raises InputError."""
        own = shell.choice
        shell.use(choice)
        profile = shell.usable_profile
        shell.use(own)
        setup = Setup(MODES["marathon"], secrets.randbits(30))
        super().__init__(shell, Run(setup, profile, Outlets([shell.narrator.take])))
        self._begun = False
        self._down: set[int] = set()

    def enter(self, notice: str) -> None:
        self._explain(sentences(notice, words.PRACTICE))

    def press(self, command: str) -> None:
        if command == "help":
            self._explain(words.PRACTICE_HELP)
        elif self.running:
            self.stage.aside(self.t, "stray")
        elif command == "choose":
            self._go()
        else:
            self._explain("")

    def game_key(self, scancode: int, down: bool) -> bool:
        bindings = keys.game_bindings(self.shell.profile)
        control = keys.bound_to(bindings, scancode)
        if not self.running or control is None or control not in CONTROLS:
            return False
        (self._down.add if down else self._down.discard)(scancode)
        # An action stays held for as long as any of its keys is.
        if down or self._down.isdisjoint(bindings[control]):
            self.stage.key(self.t, "down" if down else "up", control)
        return True

    def tick(self) -> None:
        if self.stage.game.tally.pieces >= PIECES:
            self.stage.stop()
        super().tick()

    def read(self, text: str) -> None:
        if self.running and not self.stage.result:
            self.stage.aside(self.t, "read", text)
        else:
            super().read(text)

    def silence(self) -> None:
        if self.running:
            self.stage.aside(self.t, "silence")
        super().silence()

    def escape(self) -> None:
        self.finished("")

    def finished(self, notice: str) -> None:
        self.shell.back(sentences(notice, words.PRACTICE_OVER))

    def close(self) -> None:
        self.stage.stop()

    def _go(self) -> None:
        self.shell.narrator.silence()
        self.start_clock()
        if self._begun:
            self.stage.aside(self.t, "unpause")
        self._begun = True

    def _explain(self, opening: str) -> None:
        self._down.clear()
        if self.running:
            self.stage.aside(self.t, "pause")
            self.stop_clock()
        how = words.PRACTICE_HOW.format(pieces=PIECES, **keys.names(self.shell.profile))
        self.read(sentences(opening, how))
