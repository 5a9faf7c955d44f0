"""A game being played, with its pause and game-over menus."""

import secrets
import sys
from collections.abc import Callable
from datetime import datetime

from sonic_tetris.modes.table import Mode
from sonic_tetris.play.log import Entry
from sonic_tetris.play.run import Run, Setup
from sonic_tetris.play.stage import Outlets
from sonic_tetris.sonic import voice
from sonic_tetris.storage import replay
from sonic_tetris.storage.progress import load_progress
from sonic_tetris.timing.controls import CONTROLS
from sonic_tetris.ui import keys
from sonic_tetris.ui.common_menus import common_items, help_menu
from sonic_tetris.ui.menu import Item, Menu
from sonic_tetris.ui.replay_screen import ReplayScreen
from sonic_tetris.ui.screen import sentences
from sonic_tetris.ui.shell import Shell, attempt
from sonic_tetris.ui.stage_screen import StageScreen
from sonic_tetris.words import menus as words

_SHORT_SEEDS = 10**9


class ResultMenu(Menu):
    def press(self, command: str) -> None:
        """One drop too many must not cut off the result and start another game."""
        if command != "space":
            super().press(command)


class GameScreen(StageScreen[Run]):
    def __init__(
        self,
        shell: Shell,
        mode: Mode,
        seed: int | None = None,
        log: Callable[[Entry], None] = lambda _: None,
    ) -> None:
        progress, trouble = load_progress(shell.player)
        self._mode = mode
        self._ranked_as: str | None = shell.profile.name
        self._best = progress.best.get(shell.profile.name) or None
        setup = Setup(mode, secrets.randbelow(_SHORT_SEEDS) if seed is None else seed)
        outlets = Outlets([shell.narrator.take], log)
        super().__init__(shell, Run(setup, shell.profile, outlets, self._best))
        first_game = (
            words.FIRST_GAME.format(**keys.names(shell.profile)) if not progress.games else ""
        )
        self._opening = sentences(trouble or "", first_game)
        self._starts_at: int | None = None
        self._begun = False
        self._down: set[int] = set()
        self._troubles: list[str] | None = None

    def enter(self, notice: str) -> None:
        self.stage.renegotiate(self.shell.usable_profile)
        if self.shell.profile.name != self._ranked_as:
            self._ranked_as = None
        opening = sentences(notice, "" if self._begun else self._opening)
        if opening:
            # The clock starts when this has been said, or at the first key.
            length_ms = voice.by_reader(opening, self.shell.profile.speech.reader_rate).length_ms
            self._starts_at = self.shell.now + length_ms
            self.shell.narrator.say(opening)
        else:
            self._go()

    @property
    def deadline(self) -> int | None:
        return self._starts_at or super().deadline

    def tick(self) -> None:
        if self._starts_at is not None and self.shell.now >= self._starts_at:
            self._go()
        super().tick()

    def game_key(self, scancode: int, down: bool) -> bool:
        bindings = keys.game_bindings(self.shell.profile)
        control = keys.bound_to(bindings, scancode)
        control = control if control in CONTROLS else None
        if control and down and not self.running:
            self._go()
        if control and self.running:
            (self._down.add if down else self._down.discard)(scancode)
            # An action stays held for as long as any of its keys is.
            if down or self._down.isdisjoint(bindings[control]):
                self.stage.key(self.t, "down" if down else "up", control)
        return control is not None

    def press(self, command: str) -> None:
        if self.stage.result and command in ("help", "choose"):
            self.finished("")
        elif command == "help":
            self._pause()
            self.shell.push(help_menu(self.shell, words.GAME_HELP))
        elif command == "choose" and not self.running:
            self._go()
        elif self.running and not self.stage.result:
            self.stage.aside(self.t, "stray")

    def escape(self) -> None:
        self.interrupt("")

    def interrupt(self, notice: str) -> None:
        self._pause()
        if self.stage.result:
            self.finished(notice)
            return
        shell = self.shell

        def end() -> None:
            shell.screens.pop()
            self.finished("")

        def items() -> list[Item]:
            common = common_items(shell, lambda: self.stage.game.tally.level)
            return [Item(words.RESUME, shell.back), *common, Item(words.END_GAME, end)]

        shell.push(Menu(shell, words.PAUSED, items), notice)

    def read(self, text: str) -> None:
        if self.running and not self.stage.result:
            self.stage.aside(self.t, "read", text)
        else:
            super().read(text)

    def silence(self) -> None:
        if self.running:
            self.stage.aside(self.t, "silence")
        super().silence()

    def finished(self, notice: str) -> None:
        shell, tally = self.shell, self.stage.game.tally
        troubles = self._keep()
        self._troubles = []
        about = [words.RESULT.format(score=tally.score, lines=tally.lines, level=tally.level)]
        if self._ranked_as and self._best is not None:
            beaten = tally.score > self._best
            about.append(words.NEW_BEST if beaten else words.BEST.format(best=self._best))
        items = [
            Item(words.PLAY_AGAIN, lambda: shell.replace(GameScreen(shell, self._mode))),
            Item(words.THIS_REPLAY, lambda: shell.push(ReplayScreen(shell, self.stage.replay()))),
            Item(words.MAIN, shell.back),
        ]
        title = words.GAME_OVER if self.stage.game.over else words.ENDED
        shell.replace(ResultMenu(shell, title, lambda: items, sentences(*about, *troubles)), notice)

    def close(self) -> None:
        for trouble in self._keep():
            print(trouble, file=sys.stderr)

    def _go(self) -> None:
        self._starts_at = None
        self.shell.narrator.silence()
        self.start_clock()
        if self._begun:
            self.stage.aside(self.t, "unpause")
        self._begun = True

    def _pause(self) -> None:
        self._down.clear()
        self._starts_at = None
        if self.running:
            self.stage.aside(self.t, "pause")
            self.stop_clock()

    def _keep(self) -> list[str]:
        """End the game and store it, once. Returns what could not be stored."""
        if self._troubles is None:
            self._troubles = []
            self.stage.advance(self.t)
            self.stage.stop()
            shell, score = self.shell, self.stage.game.tally.score
            if self._begun:
                kept = lambda: replay.keep(self.stage.replay(), datetime.now(), shell.player)  # noqa: E731
                counted = shell.remember(
                    lambda progress: progress.count_game(self._ranked_as, score)
                )
                self._troubles = list(filter(None, [attempt(words.THE_REPLAY, kept), counted]))
        return self._troubles
