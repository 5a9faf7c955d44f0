"""A few pieces under settings that are only being tried. Nothing is stored."""

import secrets
from collections.abc import Sequence

from sonic_tetris.app.buttons import Button, button
from sonic_tetris.app.context import AppContext
from sonic_tetris.app.control_names import worded
from sonic_tetris.app.screens.play.first_game import moving
from sonic_tetris.app.screens.play.run_screen import RunScreen
from sonic_tetris.modes.setup import Setup
from sonic_tetris.modes.table import MODES
from sonic_tetris.profile.saved import Choice
from sonic_tetris.session.run import Run
from sonic_tetris.text import access
from sonic_tetris.text import calibration as words
from sonic_tetris.text.sentences import sentences

PIECES = 5


class PracticeScreen(RunScreen):
    """Only the game obeys `choice`, so a key dwell that is too long traps nobody in a menu."""

    def __init__(self, context: AppContext, choice: Choice) -> None:
        """Raises InputError."""
        own = context.choice
        context.use(choice)
        profile = context.usable_profile
        context.use(own)
        setup = Setup(MODES["marathon"], secrets.randbits(30))
        super().__init__(context, Run(setup, profile, context.outlets))

    def enter(self, notice: str) -> None:
        self._explain(sentences(notice, words.PRACTICE))

    def press(self, command: str) -> None:
        if command == "help":
            self._explain(words.PRACTICE_HELP)
        elif self.running:
            self.session.aside(self.t, "stray")
        elif command == "choose":
            self._go()
        else:
            self._explain("")

    @property
    def buttons(self) -> Sequence[Button]:
        return super().buttons if self.running else [*super().buttons, button("back")]

    def tick(self) -> None:
        if self.session.game.tally.pieces >= PIECES:
            self.session.stop()
        super().tick()

    def escape(self) -> None:
        self.finished("")

    def finished(self, notice: str) -> None:
        self.context.back(sentences(notice, words.PRACTICE_OVER))

    def close(self) -> None:
        self.session.stop()

    def _explain(self, opening: str) -> None:
        self._pause()
        context = self.context
        begin = worded(context, words.PRACTICE_START, {"choose": access.START})
        self.say(
            sentences(opening, words.PRACTICE_HOW.format(pieces=PIECES), moving(context), begin)
        )
