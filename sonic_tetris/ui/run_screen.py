"""A run that the player steers on real time: what a game and a practice game share."""

from collections.abc import Hashable, Sequence

from sonic_tetris.play.run import Run
from sonic_tetris.timing.controls import CONTROLS
from sonic_tetris.timing.keyboard import EARLY_KEYS
from sonic_tetris.ui.buttons import Button, button, in_a_game, named
from sonic_tetris.ui.held_keys import HeldKey
from sonic_tetris.ui.shell import Shell
from sonic_tetris.ui.stage_screen import StageScreen
from sonic_tetris.words import access


class RunScreen(StageScreen[Run]):
    def __init__(self, shell: Shell, run: Run, begun: bool = False) -> None:
        super().__init__(shell, run)
        self._begun = begun
        self._down: dict[Hashable, str] = {}

    @property
    def plays(self) -> bool:
        return self.running and not self.stage.result

    @property
    def buttons(self) -> Sequence[Button]:
        if self.plays:
            return self.game_buttons
        return [button("choose", access.CARRY_ON if self.stage.result else access.START)]

    @property
    def game_buttons(self) -> Sequence[Button]:
        setup, game = self.stage.setup, self.stage.game
        return in_a_game(self.shell.profile, setup, game.piece, game.board.field.width)

    @property
    def early_buttons(self) -> Sequence[Button]:
        """For the moments before play. A finger can hold one of the game's, and a scan cannot."""
        return named("pause") if self.shell.profile.switches.count else self.game_buttons

    @property
    def situation(self) -> Hashable:
        game = self.stage.game
        return self.plays, game.tally.pieces, game.dealt, game.hold

    def steer(self, control: str, source: Hashable, down: bool) -> bool:
        if control not in CONTROLS or not self.running:
            return False
        if source is None:
            self.stage.key(self.t, "tap", control)
        elif down:
            self._down[source] = control
            if key := self.shell.held.get(source):
                key.used = True
            self.stage.key(self.t, "down", control)
        elif self._down.pop(source, None) and control not in self._down.values():
            # An action stays held for as long as any of its keys is.
            self.stage.key(self.t, "up", control)
        return True

    def obey_held_keys(self) -> None:
        """Play has begun or resumed, and some keys may be down already."""
        self.obey_held([(source, key.control, key) for source, key in self.shell.held.items()])

    def obey_held(self, held: Sequence[tuple[Hashable, str | None, HeldKey]]) -> None:
        """Each key comes with its source, and with what it does in this game."""
        if not (steering := [each for each in held if each[1] in EARLY_KEYS]):
            return
        self.stage.advance(self.t)
        for source, control, key in steering:
            assert control
            self.stage.already_down(self.t, control, self.shell.now - key.since, key.used)
            self._down[source], key.used = control, True
        self.stage.advance(self.t)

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

    def _go(self) -> None:
        self.cancel_timer()
        self.shell.narrator.silence()
        self.start_clock()
        if self._begun:
            self.stage.aside(self.t, "unpause")
        else:
            self._begun = True
            for key in self.shell.held.values():
                if key.control in EARLY_KEYS:
                    self.witness(key.name, key.control, True)
        self.obey_held_keys()

    def _pause(self) -> None:
        self._down.clear()
        self.cancel_timer()
        if self.running:
            self.stage.aside(self.t, "pause")
            self.stop_clock()
