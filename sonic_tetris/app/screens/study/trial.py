"""A trial's game: recorded, kept to its presentation, and with none of the usual helps."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence

import pygame

from sonic_tetris.app.buttons import Button
from sonic_tetris.app.input import keys
from sonic_tetris.app.screens.play import game_help
from sonic_tetris.app.screens.play.countdown import Countdown
from sonic_tetris.app.screens.play.run_screen import RunScreen
from sonic_tetris.app.screens.study.context import StudyContext
from sonic_tetris.app.screens.study.menus import stop_menu
from sonic_tetris.app.screens.study.trial_pages import (
    STACK_QUESTIONS,
    controls_of,
    is_heard,
    keys_menu,
)
from sonic_tetris.app.storage.study_saver import Store
from sonic_tetris.session.reports import game_name
from sonic_tetris.study.course import Trial
from sonic_tetris.study.recording import BESIDE_THE_GAME
from sonic_tetris.text import modes
from sonic_tetris.text import taking_part as words
from sonic_tetris.timing.controls import CONTROLS
from sonic_tetris.timing.snapshot import Snapshot

LEAD_IN_MS = 600
"""Before the clock runs: for speech to die away, and for the hand to come back from Enter."""


class TrialScreen(RunScreen):
    """Making one begins the recording, and closing it stores the game, finished or not."""

    context: StudyContext

    def __init__(
        self, context: StudyContext, store: Store, trial: Trial, done: Callable[[str], object]
    ) -> None:
        with store.adding() as sitting:
            context.use(sitting.choice(trial))
            self._recording = sitting.begin(trial, context.outlets, self._clocks)
        super().__init__(context, self._recording.run)
        self._store, self._trial, self._done = store, trial, done
        self._is_shown = trial.condition.presentation != "sonic"
        self._controls = (*controls_of(trial), *BESIDE_THE_GAME)
        self._began_at = 0
        self._window: tuple[int, int] | None = None
        self._stored = False
        context.narrator.presentation = trial.condition.presentation

    def enter(self, notice: str) -> None:
        context, setup = self.context, self.session.setup
        context.narrator.silence()
        # Beginning the recording took time, which must not come out of the lead-in.
        context.now = int(context.exact_ms())
        if self._lacks_sound:
            self.interrupt(notice)
        elif setup.rules.countdown_s and not self._begun:
            context.push(
                Countdown(context, self, game_name(setup), setup.rules.countdown_s, self._go)
            )
        else:
            self.after(LEAD_IN_MS, self._go)

    def escape(self) -> None:
        self.interrupt("")

    def interrupt(self, notice: str) -> None:
        self._pause()
        if self.session.result:
            self.finished(notice)
        else:
            notice = words.NEEDS_SOUND if self._lacks_sound else notice
            self.context.push(stop_menu(self.context), notice)

    def finished(self, notice: str) -> None:
        self._done(notice)

    def close(self) -> None:
        try:
            self._keep()
        finally:
            self.context.narrator.presentation = None
            self.context.use(self.context.between_games)

    def witness(self, key: str, control: str | None, down: bool) -> None:
        if self._begun:
            self._recording.key(self.t, key, control, down)

    def command_for(self, key: KeyInput) -> str | None:
        if key.code == keys.F1:
            return "help"
        control = keys.control_of(self.context.profile, key.code)
        return control if control in self._controls else None

    def steer(self, control: str, source: Hashable, down: bool) -> bool:
        if control in CONTROLS and not (self.running and control in self._controls):
            return True
        return super().steer(control, source, down)

    def press(self, command: str) -> None:
        context, run = self.context, self.session
        if command == "help":
            self._pause()
            if not run.result:
                context.push(keys_menu(context, self._trial, context.profile))
        elif command in STACK_QUESTIONS and command in self._controls and self.running:
            run.advance(self.t)
            self._recording.counted(command)
            if mutator := run.setup.withheld.get(command.removeprefix("say_")):
                run.aside(self.t, "stray", modes.WITHHELD[mutator])
            else:
                game_help.obey(context, run, self.t, command)

    def say(self, text: str) -> None:
        if is_heard(self._trial) and self.running and not self.session.result:
            super().say(text)

    def tick(self) -> None:
        super().tick()
        if self.running and (window := pygame.display.get_window_size()) != self._window:
            self._window = width, height = window
            self.session.note({"event": "window", "width": width, "height": height})

    def catch_up(self) -> None:
        if self.session.result:
            self._keep()
        else:
            with self._store.writing():
                self._recording.write(self._spare_ms)

    @property
    def plays(self) -> bool:
        """In the lead-in and the last look too, where a controller's B must not mean Back."""
        return True

    @property
    def offers_scanning(self) -> bool:
        return False

    @property
    def buttons(self) -> Sequence[Button]:
        return self._useful(super().buttons) if self.running else self.early_buttons

    @property
    def game_buttons(self) -> Sequence[Button]:
        return self._useful(super().game_buttons)

    @property
    def shows_buttons(self) -> bool:
        """A scan's buttons follow the piece."""
        return self._is_shown or not self.context.profile.switches.count

    @property
    def situation(self) -> Hashable:
        follows_the_game = self._is_shown or self.context.profile.switches.count
        return self.running, super().situation if follows_the_game else None

    @property
    def snapshot(self) -> Snapshot | None:
        return super().snapshot if self._in_view else None

    @property
    def looks(self) -> Hashable:
        return super().looks if self._in_view else self.running

    @property
    def redraw_at(self) -> int | None:
        return super().redraw_at if self._in_view else None

    def draw(self, surface: pygame.Surface) -> None:
        if self._in_view:
            self.sheets = 1
            super().draw(surface)
        elif self.running:
            self.draw_text(surface, words.LISTEN, words.NOT_SHOWN)
        else:
            self.draw_text(surface, words.GET_READY, "")

    @property
    def _in_view(self) -> bool:
        return self._is_shown and self.running

    @property
    def _lacks_sound(self) -> bool:
        return is_heard(self._trial) and not self.context.audio.buffer

    def _useful(self, buttons: Iterable[Button]) -> list[Button]:
        pruned = (each._replace(opens=tuple(self._useful(each.opens))) for each in buttons)
        return [each for each in pruned if each.opens or each.command in self._controls]

    def _go(self) -> None:
        if not self._begun:
            self._began_at = self.context.now
        super()._go()

    def _clocks(self) -> tuple[float, float]:
        if not self._begun:
            return 0, 0
        now = self.context.exact_ms()
        return self.session.t if self._origin is None else now - self._origin, now - self._began_at

    def _spare_ms(self) -> float:
        due = self.deadline
        return math.inf if due is None else due - self.context.exact_ms()

    def _keep(self) -> None:
        if self._stored:
            return
        self._stored = True
        if self._store.failed:
            self._recording.abandon()
            return
        with self._store.writing():
            self._store.sitting.end(self._recording)
