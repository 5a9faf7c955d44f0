"""A game being played: its opening words, and its pause menu."""

import sys
from collections.abc import Callable, Hashable
from dataclasses import replace

import pygame

from sonic_tetris.app.context import AppContext
from sonic_tetris.app.control_names import worded
from sonic_tetris.app.input import keys
from sonic_tetris.app.screen import sentences
from sonic_tetris.app.screens.home.common_menus import common_items, help_menu
from sonic_tetris.app.screens.menu import Item, Menu
from sonic_tetris.app.screens.play import first_game, game_help
from sonic_tetris.app.screens.play.countdown import Countdown
from sonic_tetris.app.screens.play.look_around import LookAroundScreen
from sonic_tetris.app.screens.play.pause_menu import PauseMenu
from sonic_tetris.app.screens.play.result_menu import ResultMenu
from sonic_tetris.app.screens.play.run_screen import RunScreen
from sonic_tetris.app.storage.game_saver import GameSaver
from sonic_tetris.files.errors import InputError
from sonic_tetris.modes.setup import Setup
from sonic_tetris.session.log import Entry
from sonic_tetris.session.mutation import check_mutators
from sonic_tetris.session.ranking import score_to_beat
from sonic_tetris.session.reports import game_name
from sonic_tetris.session.run import Run
from sonic_tetris.session.session import Outlets
from sonic_tetris.storage.daily import DailyPieces
from sonic_tetris.storage.database import load_records
from sonic_tetris.storage.filing import Filed
from sonic_tetris.storage.progress import load_progress
from sonic_tetris.storage.saved_game import Unfinished
from sonic_tetris.text import menus as words
from sonic_tetris.text import mode_list, modes
from sonic_tetris.text.records import PAUSE_RANKS_APART
from sonic_tetris.timing.controls import CONTROLS
from sonic_tetris.timing.snapshot import Snapshot


def new_game(
    context: AppContext, setup: Setup, log: Callable[[Entry], None] = Outlets.log, notice: str = ""
) -> "GameScreen":
    """A daily game gives way to the day's attempt, if that was left unfinished."""
    game = Unfinished(setup, context.usable_profile, [])
    if setup.day:
        records, no_records = load_records(context.player)
        attempt, trouble = DailyPieces(setup, game.id, context.player, records).take_up_attempt()
        resumed = mode_list.CARRYING_ON if attempt else ""
        notice = sentences(notice, no_records or "", trouble or "", resumed)
        game = attempt or game
    return GameScreen(context, game, log, notice)


def start_game(menu: Menu, setup: Setup) -> None:
    """Or say why not: the profile may have changed since the mutators were chosen."""
    if refusal := _refusal(menu.context, setup):
        menu.tell(sentences(refusal, mode_list.SWITCH_OFF))
    else:
        menu.context.push(new_game(menu.context, setup))


class GameScreen(RunScreen):
    """A new game is an unfinished one with no steps yet. Until it begins, it shows a page."""

    def __init__(
        self,
        context: AppContext,
        game: Unfinished,
        log: Callable[[Entry], None] = Outlets.log,
        notice: str = "",
    ) -> None:
        progress, no_progress = load_progress(context.player)
        self._records, no_records = load_records(context.player)
        self._game = game
        self._saver = GameSaver(game, context.player)
        self._outlets = replace(context.outlets, log=log, journal=self._saver.write)
        begun = bool(game.lines)
        super().__init__(context, self._staged(), begun)
        self._name = game_name(game.setup)
        self._is_first = not progress.has_played
        self._daily = DailyPieces(game.setup, game.id, context.player, self._records)
        self._was_paused, self._has_marked_day = begun, False
        is_new = not (begun or self._records.plays(game.setup.mode.name))
        asks = first_game.questions(context, game.setup.rules) if is_new else ""
        no_records = no_records if no_records and no_records not in notice else ""
        daily = "" if begun else self._daily.news
        self._news = sentences(notice, no_progress or "", no_records, daily, asks)
        self._page = ""
        self._filed: Filed | None = None

    def enter(self, notice: str) -> None:
        context, setup = self.context, self.session.setup
        if refusal := _refusal(context, setup) or self._daily.refusal:
            self.interrupt(sentences(notice, refusal))
            return
        if self._begun:
            self.session.renegotiate(context.usable_profile)
        elif self._game.profile != context.usable_profile:
            # Other timings have another score to beat.
            self._game.profile = context.usable_profile
            self.session = self._staged()
        how = first_game.instructions(context) if self._is_first and not self._begun else ""
        self._page = sentences(notice, self._news, how)
        # The game that Play stands for needs no introduction, and so starts at once.
        is_named = not self._begun and self._name != modes.NAMES["marathon"]
        if opening := sentences(self._name if is_named else "", self._page):
            # The clock starts when this has been said, or at the first key.
            context.narrator.say(opening)
            self.after(context.narrator.reading_ms(opening), self._opening_said)
        else:
            self._start()

    def tick(self) -> None:
        super().tick()
        if self.running and (trouble := sentences(self._saver.trouble, *self.context.troubles)):
            self._saver.trouble, self.context.troubles[:] = "", []
            self.read(trouble)

    def steer(self, control: str, source: Hashable, down: bool) -> bool:
        if control in CONTROLS and down and not self.running:
            self._start()
            if not self.running:
                return True
        return super().steer(control, source, down)

    def command_for(self, event: pygame.event.Event) -> str | None:
        return keys.control_of(self.context.profile, event.scancode) or super().command_for(event)

    def press(self, command: str) -> None:
        if self.session.result:
            if command in ("help", "choose"):
                self.finished("")
        elif command == "help":
            self._pause()
            title = worded(self.context, words.GAME_HELP, game=self._name)
            self.context.push(help_menu(self.context, title))
        elif not self._begun:
            self._start()
        elif mutator := self.session.setup.withheld.get(command.removeprefix("say_")):
            self._refuse(modes.WITHHELD[mutator])
        elif command == "review":
            self._pause()
            self._look_around()
        elif not self.running:
            self._start()
        elif command in game_help.COMMANDS:
            game_help.obey(self.context, self.session, self.t, command)
        else:
            self.session.aside(self.t, "stray")

    def escape(self) -> None:
        self.interrupt("")

    def interrupt(self, notice: str) -> None:
        self._pause()
        if self.session.result:
            self.finished(notice)
        else:
            is_news = self._begun and self.session.setup.rules.is_against_the_clock
            about = PAUSE_RANKS_APART if is_news and not self._was_paused else ""
            asked = lambda: self.session if self._begun else None  # noqa: E731
            menu = PauseMenu(self.context, words.PAUSED, self._pause_items, asked, about)
            self.context.push(menu, notice)

    def finished(self, notice: str) -> None:
        context, filed = self.context, self._keep(over=True)
        again = lambda setup: context.replace(new_game(context, setup))  # noqa: E731
        context.replace(ResultMenu(context, self.session, filed, again), notice)

    def close(self) -> None:
        if not self._filed:
            for trouble in self._keep(over=False).troubles:
                print(trouble, file=sys.stderr)

    @property
    def looks(self) -> Hashable:
        return super().looks if self._begun else self._page

    @property
    def snapshot(self) -> Snapshot | None:
        return super().snapshot if self._begun else None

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
        context = self.context

        def leave() -> None:
            context.screens.pop()
            troubles = self._keep(over=False).troubles
            context.back(sentences(*troubles or [words.PUT_ASIDE] * self._begun))

        def end() -> None:
            context.screens.pop()
            self.finished("")

        can_look = self._begun and "review" not in self.session.setup.withheld
        ways_out = [Item(words.LEAVE_GAME, leave), Item(words.END_GAME, end)]
        return [
            Item(words.RESUME, context.back),
            *[Item(words.LOOK_AROUND, self._look_around)] * can_look,
            *common_items(context, lambda: self.session.game.tally.level),
            *(ways_out if self._begun else [Item(words.LEAVE_UNPLAYED, leave)]),
        ]

    def _refuse(self, reason: str) -> None:
        if self.running:
            self.session.aside(self.t, "stray", reason)
        else:
            self.read(reason)

    def _look_around(self) -> None:
        self.context.push(LookAroundScreen(self.context, self.session))

    def _opening_said(self) -> None:
        """Large text is read more slowly than it is spoken, so a first game waits for a key."""
        is_large = self.sheets > 1 or self.context.profile.display.text > 100
        if self._begun or not (self._is_first and is_large):
            self._start()

    def _start(self) -> None:
        seconds = 0 if self._begun else self.session.setup.rules.countdown_s
        if seconds:
            self.context.push(Countdown(self.context, self, self._name, seconds, self._go))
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
        self.session.stop()
        filed = self._saver.finish(self.session, over or bool(self.session.standing.ending))
        if self._saver.is_unsaved:
            self.context.unsaved.append(self._saver)
        if self._is_first and self._begun:
            trouble = self.context.remember(lambda progress: setattr(progress, "has_played", True))
            filed = filed._replace(troubles=(*filed.troubles, *filter(None, [trouble])))
        self._filed = filed
        return filed


def _refusal(context: AppContext, setup: Setup) -> str:
    try:
        check_mutators(context.profile, setup.mutators)
    except InputError as error:
        return error.spoken
    return ""
