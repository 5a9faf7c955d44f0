"""A trial's game: recorded, kept to its presentation, and with none of the usual helps."""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence

import pygame

from sonic_tetris.play.reports import game_name
from sonic_tetris.study.course import Trial
from sonic_tetris.study.recording import BESIDE_THE_GAME
from sonic_tetris.timing.controls import CONTROLS
from sonic_tetris.timing.glance import Glance
from sonic_tetris.ui import game_help, keys
from sonic_tetris.ui.buttons import Button
from sonic_tetris.ui.countdown import Countdown
from sonic_tetris.ui.run_screen import RunScreen
from sonic_tetris.ui.study.menus import stop_menu
from sonic_tetris.ui.study.shell import StudyShell
from sonic_tetris.ui.study.store import Store
from sonic_tetris.ui.study.trial_pages import STACK_QUESTIONS, controls_of, is_heard, keys_menu
from sonic_tetris.words import modes
from sonic_tetris.words import taking_part as words

LEAD_IN_MS = 600
"""Before the clock runs: for speech to die away, and for the hand to come back from Enter."""


class TrialScreen(RunScreen):
    """Making one begins the recording, and closing it stores the game, finished or not."""

    shell: StudyShell

    def __init__(
        self, shell: StudyShell, store: Store, trial: Trial, done: Callable[[str], object]
    ) -> None:
        with store.adding() as sitting:
            shell.use(sitting.choice(trial))
            self._recording = sitting.begin(trial, shell.outlets, self._clocks)
        super().__init__(shell, self._recording.run)
        self._store, self._trial, self._done = store, trial, done
        self._is_shown = trial.condition.presentation != "sonic"
        self._controls = (*controls_of(trial), *BESIDE_THE_GAME)
        self._began_at = 0
        self._window: tuple[int, int] | None = None
        self._stored = False
        shell.narrator.presentation = trial.condition.presentation

    def enter(self, notice: str) -> None:
        shell, setup = self.shell, self.stage.setup
        shell.narrator.silence()
        # Beginning the recording took time, which must not come out of the lead-in.
        shell.now = int(shell.exact_ms())
        if self._lacks_sound:
            self.interrupt(notice)
        elif setup.rules.countdown_s and not self._begun:
            shell.push(Countdown(shell, self, game_name(setup), setup.rules.countdown_s, self._go))
        else:
            self.after(LEAD_IN_MS, self._go)

    def escape(self) -> None:
        self.interrupt("")

    def interrupt(self, notice: str) -> None:
        self._pause()
        if self.stage.result:
            self.finished(notice)
        else:
            notice = words.NEEDS_SOUND if self._lacks_sound else notice
            self.shell.push(stop_menu(self.shell), notice)

    def finished(self, notice: str) -> None:
        self._done(notice)

    def close(self) -> None:
        try:
            self._keep()
        finally:
            self.shell.narrator.presentation = None
            self.shell.use(self.shell.between_games)

    def witness(self, key: str, control: str | None, down: bool) -> None:
        if self._begun:
            self._recording.key(self.t, key, control, down)

    def command_for(self, event: pygame.event.Event) -> str | None:
        if event.scancode == pygame.KSCAN_F1:
            return "help"
        control = keys.control_of(self.shell.profile, event.scancode)
        return control if control in self._controls else None

    def steer(self, control: str, source: Hashable, down: bool) -> bool:
        if control in CONTROLS and not (self.running and control in self._controls):
            return True
        return super().steer(control, source, down)

    def press(self, command: str) -> None:
        shell, run = self.shell, self.stage
        if command == "help":
            self._pause()
            if not run.result:
                shell.push(keys_menu(shell, self._trial, shell.profile))
        elif command in STACK_QUESTIONS and command in self._controls and self.running:
            run.advance(self.t)
            self._recording.counted(command)
            if mutator := run.setup.withheld.get(command.removeprefix("say_")):
                run.aside(self.t, "stray", modes.WITHHELD[mutator])
            else:
                game_help.obey(shell, run, self.t, command)

    def read(self, text: str) -> None:
        if is_heard(self._trial) and self.running and not self.stage.result:
            super().read(text)

    def tick(self) -> None:
        super().tick()
        if self.running and (window := pygame.display.get_window_size()) != self._window:
            self._window = width, height = window
            self.stage.note({"event": "window", "width": width, "height": height})

    def catch_up(self) -> None:
        if self.stage.result:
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
        return self._is_shown or not self.shell.profile.switches.count

    @property
    def situation(self) -> Hashable:
        follows_the_game = self._is_shown or self.shell.profile.switches.count
        return self.running, super().situation if follows_the_game else None

    @property
    def glance(self) -> Glance | None:
        return super().glance if self._in_view else None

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
        return is_heard(self._trial) and not self.shell.device.buffer

    def _useful(self, buttons: Iterable[Button]) -> list[Button]:
        pruned = (each._replace(opens=tuple(self._useful(each.opens))) for each in buttons)
        return [each for each in pruned if each.opens or each.command in self._controls]

    def _go(self) -> None:
        if not self._begun:
            self._began_at = self.shell.now
        super()._go()

    def _clocks(self) -> tuple[float, float]:
        if not self._begun:
            return 0, 0
        now = self.shell.exact_ms()
        return self.stage.t if self._origin is None else now - self._origin, now - self._began_at

    def _spare_ms(self) -> float:
        due = self.deadline
        return math.inf if due is None else due - self.shell.exact_ms()

    def _keep(self) -> None:
        if self._stored:
            return
        self._stored = True
        if self._store.failed:
            self._recording.abandon()
            return
        with self._store.writing():
            self._store.sitting.end(self._recording)
