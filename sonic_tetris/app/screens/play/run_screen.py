"""A run that the player steers on real time: what a game and a practice game share."""

from collections.abc import Hashable, Sequence

from sonic_tetris.app.buttons import Button, button, in_a_game, named
from sonic_tetris.app.context import AppContext
from sonic_tetris.app.input.held_keys import HeldKey
from sonic_tetris.app.screens.play.session_screen import SessionScreen
from sonic_tetris.session.run import Run
from sonic_tetris.text import access
from sonic_tetris.timing.controls import CONTROLS
from sonic_tetris.timing.keyboard import EARLY_KEYS


class RunScreen(SessionScreen[Run]):
    def __init__(self, context: AppContext, run: Run, begun: bool = False) -> None:
        super().__init__(context, run)
        self._begun = begun
        self._down: dict[Hashable, str] = {}

    @property
    def plays(self) -> bool:
        return self.running and not self.session.result

    @property
    def buttons(self) -> Sequence[Button]:
        if self.plays:
            return self.game_buttons
        return [button("choose", access.CARRY_ON if self.session.result else access.START)]

    @property
    def game_buttons(self) -> Sequence[Button]:
        setup, game = self.session.setup, self.session.game
        return in_a_game(self.context.profile, setup, game.piece, game.board.field.width)

    @property
    def early_buttons(self) -> Sequence[Button]:
        """For the moments before play. A finger can hold one of the game's, and a scan cannot."""
        return named("pause") if self.context.profile.switches.count else self.game_buttons

    @property
    def situation(self) -> Hashable:
        game = self.session.game
        return self.plays, game.tally.pieces, game.dealt, game.hold

    def steer(self, control: str, source: Hashable, down: bool) -> bool:
        if control not in CONTROLS or not self.running:
            return False
        if source is None:
            self.session.key(self.t, "tap", control)
        elif down:
            self._down[source] = control
            if key := self.context.held.get(source):
                key.used = True
            self.session.key(self.t, "down", control)
        elif self._down.pop(source, None) and control not in self._down.values():
            # An action stays held for as long as any of its keys is.
            self.session.key(self.t, "up", control)
        return True

    def obey_held_keys(self) -> None:
        """Play has begun or resumed, and some keys may be down already."""
        self.obey_held([(source, key.control, key) for source, key in self.context.held.items()])

    def obey_held(self, held: Sequence[tuple[Hashable, str | None, HeldKey]]) -> None:
        """Each key comes with its source, and with what it does in this game."""
        if not (steering := [each for each in held if each[1] in EARLY_KEYS]):
            return
        self.session.advance(self.t)
        for source, control, key in steering:
            assert control
            self.session.already_down(self.t, control, self.context.now - key.since, key.used)
            self._down[source], key.used = control, True
        self.session.advance(self.t)

    def say(self, text: str) -> None:
        if self.running and not self.session.result:
            self.session.aside(self.t, "read", text)
        else:
            super().say(text)

    def silence(self) -> None:
        """The timer goes on, since it may be what starts the game."""
        if self.running:
            self.session.aside(self.t, "silence")
        self.context.narrator.silence()

    def _go(self) -> None:
        self.cancel_timer()
        self.context.narrator.silence()
        self.start_clock()
        if self._begun:
            self.session.aside(self.t, "unpause")
        else:
            self._begun = True
            for key in self.context.held.values():
                if key.control in EARLY_KEYS:
                    self.witness(key.name, key.control, True)
        self.obey_held_keys()

    def _pause(self) -> None:
        self._down.clear()
        self.cancel_timer()
        if self.running:
            self.session.aside(self.t, "pause")
            self.stop_clock()
