"""A few pieces under settings that are only being tried. Nothing is stored."""

import secrets
from collections.abc import Sequence

from sonic_tetris.modes.setup import Setup
from sonic_tetris.modes.table import MODES
from sonic_tetris.play.run import Run
from sonic_tetris.profile.saved import Choice
from sonic_tetris.ui.buttons import Button, button
from sonic_tetris.ui.control_names import worded
from sonic_tetris.ui.first_game import moving
from sonic_tetris.ui.run_screen import RunScreen
from sonic_tetris.ui.screen import sentences
from sonic_tetris.ui.shell import Shell
from sonic_tetris.words import access
from sonic_tetris.words import calibration as words

PIECES = 5


class PracticeScreen(RunScreen):
    """Only the game obeys `choice`, so a key dwell that is too long traps nobody in a menu."""

    def __init__(self, shell: Shell, choice: Choice) -> None:
        """Raises InputError."""
        own = shell.choice
        shell.use(choice)
        profile = shell.usable_profile
        shell.use(own)
        setup = Setup(MODES["marathon"], secrets.randbits(30))
        super().__init__(shell, Run(setup, profile, shell.outlets))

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

    @property
    def buttons(self) -> Sequence[Button]:
        return super().buttons if self.running else [*super().buttons, button("back")]

    def tick(self) -> None:
        if self.stage.game.tally.pieces >= PIECES:
            self.stage.stop()
        super().tick()

    def escape(self) -> None:
        self.finished("")

    def finished(self, notice: str) -> None:
        self.shell.back(sentences(notice, words.PRACTICE_OVER))

    def close(self) -> None:
        self.stage.stop()

    def _explain(self, opening: str) -> None:
        self._pause()
        shell = self.shell
        begin = worded(shell, words.PRACTICE_START, {"choose": access.START})
        self.read(
            sentences(opening, words.PRACTICE_HOW.format(pieces=PIECES), moving(shell), begin)
        )
