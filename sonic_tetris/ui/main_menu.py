"""The main menu."""

from functools import partial

from sonic_tetris.play.filing import file_ended
from sonic_tetris.play.reports import game_name
from sonic_tetris.storage.players import load_players
from sonic_tetris.storage.progress import mend_progress
from sonic_tetris.ui.carrying_on import carry_on, has_unfinished
from sonic_tetris.ui.common_menus import common_items
from sonic_tetris.ui.drills import drills_menu
from sonic_tetris.ui.game_screen import start_game
from sonic_tetris.ui.menu import Item, Menu
from sonic_tetris.ui.mode_menu import ModeMenu
from sonic_tetris.ui.players import players_menu
from sonic_tetris.ui.records_menu import open_records
from sonic_tetris.ui.replay_screen import open_replays
from sonic_tetris.ui.rooms.ways_in import matches_menu
from sonic_tetris.ui.screen import sentences
from sonic_tetris.ui.setup import start_setup
from sonic_tetris.ui.shell import Shell
from sonic_tetris.ui.tutorial import tutorial_menu
from sonic_tetris.words import helping
from sonic_tetris.words import menus as words


class MainMenu(Menu):
    def __init__(self, shell: Shell, offers_setup: bool = True) -> None:
        super().__init__(shell, words.MAIN, self._main_items)
        # Once each, even if it cannot be saved that a player has been through it.
        self._greeted: set[str] = set() if offers_setup else {shell.player}
        self._filed_for: set[str] = set()

    def enter(self, notice: str) -> None:
        shell = self.shell
        if shell.player not in self._filed_for:
            self._filed_for.add(shell.player)
            damaged = mend_progress(shell.player) or ""
            notice = sentences(notice, damaged * (damaged not in notice), *file_ended(shell.player))
        notice = sentences(notice, shell.retry_saving())
        is_new = shell.player not in self._greeted and not shell.progress.set_up
        self._greeted.add(shell.player)
        if is_new:
            self.chosen = 0
            start_setup(shell, notice)
        else:
            # The list gains or loses its first item with an unfinished game.
            self.chosen = self.chosen if len(self._main_items()) == len(self.items) else 0
            super().enter(notice)

    def close(self) -> None:
        self.shell.retry_saving()

    def escape(self) -> None:
        """One Escape too many must not close the game unheard, so it only offers to."""
        self.press("last")

    def _main_items(self) -> list[Item]:
        shell = self.shell
        name = load_players()[0].names.get(shell.player, shell.player_name)
        marathon = partial(shell.choices.setup, "marathon")
        return [
            *[Item(words.CARRY_ON, lambda: carry_on(shell))] * has_unfinished(shell),
            Item(
                words.PLAY.format(game=game_name(marathon())), lambda: start_game(self, marathon())
            ),
            Item(words.MODES, lambda: shell.push(ModeMenu(shell))),
            Item(words.MATCHES, lambda: shell.push(matches_menu(shell))),
            Item(words.TUTORIAL, lambda: shell.push(tutorial_menu(shell))),
            Item(words.DRILLS, lambda: shell.push(drills_menu(shell))),
            Item(words.REPLAYS, lambda: open_replays(self)),
            Item(words.RECORDS, lambda: open_records(shell)),
            *common_items(shell, lambda: 1),
            Item(
                words.VALUED.format(label=helping.PLAYER, value=name),
                lambda: shell.push(players_menu(shell)),
            ),
            Item(words.QUIT, shell.quit),
        ]
