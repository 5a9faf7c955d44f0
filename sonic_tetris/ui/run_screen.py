"""A run that the player steers on real time: what a game and a practice game share."""

from sonic_tetris.play.run import Run
from sonic_tetris.ui import keys
from sonic_tetris.ui.shell import Shell
from sonic_tetris.ui.stage_screen import StageScreen


class RunScreen(StageScreen[Run]):
    def __init__(self, shell: Shell, run: Run, begun: bool = False) -> None:
        super().__init__(shell, run)
        self._begun = begun
        self._down: set[int] = set()

    def read(self, text: str) -> None:
        if self.running and not self.stage.result:
            self.stage.aside(self.t, "read", text)
        else:
            super().read(text)

    def silence(self) -> None:
        """The timer goes on, since it may be what starts the game."""
        if self.running:
            self.stage.aside(self.t, "silence")
        self.shell.narrator.silence()

    def _steer(self, control: str, scancode: int, down: bool) -> None:
        (self._down.add if down else self._down.discard)(scancode)
        # An action stays held for as long as any of its keys is.
        if down or self._down.isdisjoint(keys.game_bindings(self.shell.profile)[control]):
            self.stage.key(self.t, "down" if down else "up", control)

    def _go(self) -> None:
        self.cancel_timer()
        self.shell.narrator.silence()
        self.start_clock()
        if self._begun:
            self.stage.aside(self.t, "unpause")
        self._begun = True

    def _pause(self) -> None:
        self._down.clear()
        self.cancel_timer()
        if self.running:
            self.stage.aside(self.t, "pause")
            self.stop_clock()
