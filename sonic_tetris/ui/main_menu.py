"""The main menu."""

from sonic_tetris.modes.table import MODES
from sonic_tetris.ui.common_menus import common_items
from sonic_tetris.ui.game_screen import GameScreen
from sonic_tetris.ui.menu import Item, Menu
from sonic_tetris.ui.replay_screen import open_replays
from sonic_tetris.ui.shell import Shell
from sonic_tetris.words import menus as words


class MainMenu(Menu):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, words.MAIN, self._main_items)

    def escape(self) -> None:
        """One Escape too many must not close the game unheard, so it only offers to."""
        self.press("last")

    def _main_items(self) -> list[Item]:
        shell = self.shell
        return [
            Item(words.PLAY, lambda: shell.push(GameScreen(shell, MODES["marathon"]))),
            Item(words.REPLAYS, lambda: open_replays(shell, self)),
            *common_items(shell, lambda: 1),
            Item(words.QUIT, shell.quit),
        ]
