"""A game being played: its opening words, and its pause menu."""

import sys
from collections.abc import Callable, Hashable
from dataclasses import replace

import pygame

from sonic_tetris.files.errors import InputError
from sonic_tetris.modes.setup import Setup
from sonic_tetris.play.daily import DailyPieces
from sonic_tetris.play.filing import Filed
from sonic_tetris.play.log import Entry
from sonic_tetris.play.mutation import check_mutators
from sonic_tetris.play.ranking import score_to_beat
from sonic_tetris.play.reports import game_name
from sonic_tetris.play.run import Run
from sonic_tetris.play.stage import Outlets
from sonic_tetris.storage.database import load_records
from sonic_tetris.storage.progress import load_progress
from sonic_tetris.storage.unfinished import Unfinished
from sonic_tetris.timing.controls import CONTROLS
from sonic_tetris.timing.glance import Glance
from sonic_tetris.ui import first_game, game_help, keys
from sonic_tetris.ui.common_menus import common_items, help_menu
from sonic_tetris.ui.control_names import worded
from sonic_tetris.ui.countdown import Countdown
from sonic_tetris.ui.keeper import Keeper
from sonic_tetris.ui.menu import Item, Menu
from sonic_tetris.ui.pause_menu import PauseMenu
from sonic_tetris.ui.result_menu import ResultMenu
from sonic_tetris.ui.review import ReviewScreen
from sonic_tetris.ui.run_screen import RunScreen
from sonic_tetris.ui.screen import sentences
from sonic_tetris.ui.shell import Shell
from sonic_tetris.words import menus as words
from sonic_tetris.words import mode_list, modes
from sonic_tetris.words.records import PAUSE_RANKS_APART


def new_game(
    shell: Shell, setup: Setup, log: Callable[[Entry], None] = Outlets.log, notice: str = ""
) -> "GameScreen":
    """A daily game gives way to the day's attempt, if that was left unfinished."""
    game = Unfinished(setup, shell.usable_profile, [])
    if setup.day:
        records, no_records = load_records(shell.player)
        attempt, trouble = DailyPieces(setup, game.id, shell.player, records).take_up_attempt()
        resumed = mode_list.CARRYING_ON if attempt else ""
        notice = sentences(notice, no_records or "", trouble or "", resumed)
        game = attempt or game
    return GameScreen(shell, game, log, notice)


def start_game(menu: Menu, setup: Setup) -> None:
    """Or say why not: the profile may have changed since the mutators were chosen."""
    if refusal := _refusal(menu.shell, setup):
        menu.tell(sentences(refusal, mode_list.SWITCH_OFF))
    else:
        menu.shell.push(new_game(menu.shell, setup))


class GameScreen(RunScreen):
    """A new game is an unfinished one with no steps yet. Until it begins, it shows a page."""

    def __init__(
        self,
        shell: Shell,
        game: Unfinished,
        log: Callable[[Entry], None] = Outlets.log,
        notice: str = "",
    ) -> None:
        progress, no_progress = load_progress(shell.player)
        self._records, no_records = load_records(shell.player)
        self._game = game
        self._keeper = Keeper(game, shell.player)
        self._outlets = replace(shell.outlets, log=log, journal=self._keeper.write)
        begun = bool(game.lines)
        super().__init__(shell, self._staged(), begun)
        self._name = game_name(game.setup)
        self._is_first = not progress.has_played
        self._daily = DailyPieces(game.setup, game.id, shell.player, self._records)
        self._was_paused, self._has_marked_day = begun, False
        is_new = not (begun or self._records.plays(game.setup.mode.name))
        asks = first_game.questions(shell, game.setup.rules) if is_new else ""
        no_records = no_records if no_records and no_records not in notice else ""
        daily = "" if begun else self._daily.news
        self._news = sentences(notice, no_progress or "", no_records, daily, asks)
        self._page = ""
        self._filed: Filed | None = None

    def enter(self, notice: str) -> None:
        shell, setup = self.shell, self.stage.setup
        if refusal := _refusal(shell, setup) or self._daily.refusal:
            self.interrupt(sentences(notice, refusal))
            return
        if self._begun:
            self.stage.renegotiate(shell.usable_profile)
        elif self._game.profile != shell.usable_profile:
            # Other timings have another score to beat.
            self._game.profile = shell.usable_profile
            self.stage = self._staged()
        how = first_game.instructions(shell) if self._is_first and not self._begun else ""
        self._page = sentences(notice, self._news, how)
        # The game that Play stands for needs no introduction, and so starts at once.
        is_named = not self._begun and self._name != modes.NAMES["marathon"]
        if opening := sentences(self._name if is_named else "", self._page):
            # The clock starts when this has been said, or at the first key.
            shell.narrator.say(opening)
            self.after(shell.narrator.reading_ms(opening), self._opening_said)
        else:
            self._start()

    def tick(self) -> None:
        super().tick()
        if self.running and (trouble := sentences(self._keeper.trouble, *self.shell.troubles)):
            self._keeper.trouble, self.shell.troubles[:] = "", []
            self.read(trouble)

    def steer(self, control: str, source: Hashable, down: bool) -> bool:
        if control in CONTROLS and down and not self.running:
            self._start()
            if not self.running:
                return True
        return super().steer(control, source, down)

    def command_for(self, event: pygame.event.Event) -> str | None:
        return keys.control_of(self.shell.profile, event.scancode) or super().command_for(event)

    def press(self, command: str) -> None:
        if self.stage.result:
            if command in ("help", "choose"):
                self.finished("")
        elif command == "help":
            self._pause()
            title = worded(self.shell, words.GAME_HELP, game=self._name)
            self.shell.push(help_menu(self.shell, title))
        elif not self._begun:
            self._start()
        elif mutator := self.stage.setup.withheld.get(command.removeprefix("say_")):
            self._refuse(modes.WITHHELD[mutator])
        elif command == "review":
            self._pause()
            self._look_around()
        elif not self.running:
            self._start()
        elif command in game_help.COMMANDS:
            game_help.obey(self.shell, self.stage, self.t, command)
        else:
            self.stage.aside(self.t, "stray")

    def escape(self) -> None:
        self.interrupt("")

    def interrupt(self, notice: str) -> None:
        self._pause()
        if self.stage.result:
            self.finished(notice)
        else:
            is_news = self._begun and self.stage.setup.rules.is_against_the_clock
            about = PAUSE_RANKS_APART if is_news and not self._was_paused else ""
            asked = lambda: self.stage if self._begun else None  # noqa: E731
            menu = PauseMenu(self.shell, words.PAUSED, self._pause_items, asked, about)
            self.shell.push(menu, notice)

    def finished(self, notice: str) -> None:
        shell, filed = self.shell, self._keep(over=True)
        again = lambda setup: shell.replace(new_game(shell, setup))  # noqa: E731
        shell.replace(ResultMenu(shell, self.stage, filed, again), notice)

    def close(self) -> None:
        if not self._filed:
            for trouble in self._keep(over=False).troubles:
                print(trouble, file=sys.stderr)

    @property
    def looks(self) -> Hashable:
        return super().looks if self._begun else self._page

    @property
    def glance(self) -> Glance | None:
        return super().glance if self._begun else None

    def draw(self, surface: pygame.Surface) -> None:
        if self._begun:
            super().draw(surface)
        else:
            self.draw_text(surface, self._name, self._page)

    def _staged(self) -> Run:
        game = self._game
        best = score_to_beat(self._records, game.profile, game.setup)
        run = Run(game.setup, game.profile, self._outlets, best)
        run.retrace(game.lines)
        return run

    def _pause_items(self) -> list[Item]:
        shell = self.shell

        def leave() -> None:
            shell.screens.pop()
            troubles = self._keep(over=False).troubles
            shell.back(sentences(*troubles or [words.PUT_ASIDE] * self._begun))

        def end() -> None:
            shell.screens.pop()
            self.finished("")

        can_look = self._begun and "review" not in self.stage.setup.withheld
        ways_out = [Item(words.LEAVE_GAME, leave), Item(words.END_GAME, end)]
        return [
            Item(words.RESUME, shell.back),
            *[Item(words.LOOK_AROUND, self._look_around)] * can_look,
            *common_items(shell, lambda: self.stage.game.tally.level),
            *(ways_out if self._begun else [Item(words.LEAVE_UNPLAYED, leave)]),
        ]

    def _refuse(self, reason: str) -> None:
        if self.running:
            self.stage.aside(self.t, "stray", reason)
        else:
            self.read(reason)

    def _look_around(self) -> None:
        self.shell.push(ReviewScreen(self.shell, self.stage))

    def _opening_said(self) -> None:
        """Large text is read more slowly than it is spoken, so a first game waits for a key."""
        is_large = self.sheets > 1 or self.shell.profile.display.text > 100
        if self._begun or not (self._is_first and is_large):
            self._start()

    def _start(self) -> None:
        seconds = 0 if self._begun else self.stage.setup.rules.countdown_s
        if seconds:
            self.shell.push(Countdown(self.shell, self, self._name, seconds, self._go))
        else:
            self._go()

    def _go(self) -> None:
        # Another copy of the game may have begun the day's attempt during the opening words.
        if refusal := self._daily.refusal:
            self.interrupt(refusal)
            return
        self._news, self.sheets, self._was_paused = "", 1, self._begun
        trouble = "" if self._has_marked_day else self._daily.begin()
        self._has_marked_day = True
        super()._go()
        if trouble:
            self.read(trouble)

    def _keep(self, over: bool) -> Filed:
        """End the run and store it, once."""
        if self._filed:
            return self._filed
        self._pause()
        self.stage.stop()
        filed = self._keeper.finish(self.stage, over or bool(self.stage.standing.ending))
        if self._keeper.is_unsaved:
            self.shell.unsaved.append(self._keeper)
        if self._is_first and self._begun:
            trouble = self.shell.remember(lambda progress: setattr(progress, "has_played", True))
            filed = filed._replace(troubles=(*filed.troubles, *filter(None, [trouble])))
        self._filed = filed
        return filed


def _refusal(shell: Shell, setup: Setup) -> str:
    try:
        check_mutators(shell.profile, setup.mutators)
    except InputError as error:
        return error.spoken
    return ""
