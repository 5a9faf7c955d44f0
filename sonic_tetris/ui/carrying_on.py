"""Taking up an unfinished game, from a list if there are several."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from sonic_tetris.play.filing import retraced
from sonic_tetris.play.reports import game_name, outcome
from sonic_tetris.play.run import Run
from sonic_tetris.storage import unfinished
from sonic_tetris.storage.claims import ClaimedError
from sonic_tetris.storage.game_ids import began_at
from sonic_tetris.storage.unfinished import Unfinished
from sonic_tetris.ui.game_screen import GameScreen
from sonic_tetris.ui.keeper import Keeper
from sonic_tetris.ui.menu import Item, Menu
from sonic_tetris.ui.screen import sentences
from sonic_tetris.ui.shell import Shell
from sonic_tetris.words import menus as words
from sonic_tetris.words import stored

_BYTES_AT_ONCE = 500_000
"""Of the games' steps, less their checks."""


def has_unfinished(shell: Shell) -> bool:
    return bool(_in_memory(shell) or unfinished.waiting(shell.player))


def carry_on(shell: Shell) -> None:
    keepers, paths = _in_memory(shell), unfinished.waiting(shell.player)
    if len(keepers) + len(paths) == 1:
        take = partial(_take_back, shell, *keepers) if keepers else partial(_take_up, shell, *paths)
        take()
    elif (menu := _GamesMenu(shell, keepers, paths)).games:
        shell.push(menu, menu.trouble)
    else:
        shell.top.enter(menu.trouble or words.TAKEN)


class _GamesMenu(Menu):
    """A game's score is known only once it has been played through, which takes time.

    So the games past `_BYTES_AT_ONCE` are named by their date until the player moves to them.
    """

    def __init__(self, shell: Shell, keepers: list[Keeper], paths: list[Path]) -> None:
        super().__init__(shell, words.UNFINISHED, lambda: self.games)
        self.games = [self._item(_label(k.game), partial(_take_back, shell, k)) for k in keepers]
        self.trouble = ""
        self._unread: dict[int, Path] = {}
        bytes_read = 0
        for path in paths:
            take = partial(_take_up, shell, path)
            if bytes_read > _BYTES_AT_ONCE and (when := began_at(path.stem)):
                self._unread[len(self.games)] = path
                self.games.append(self._item(stored.GAME_OF.format(when=when), take))
                continue
            game, trouble = unfinished.load_unfinished(path)
            self.trouble = sentences(self.trouble, trouble or "")
            if game:
                bytes_read += sum(map(len, game.as_read))
                self.games.append(self._item(_label(game), take))

    def go(self, chosen: int) -> None:
        if path := self._unread.pop(chosen, None):
            game, trouble = unfinished.load_unfinished(path)
            told = Item(trouble or words.TAKEN)
            self.games[chosen] = self.games[chosen]._replace(label=_label(game)) if game else told
        super().go(chosen)

    def _item(self, label: str, take: Callable[[], None]) -> Item:
        def choose() -> None:
            self.shell.screens.pop().close()
            take()

        return Item(label, choose)


def _in_memory(shell: Shell) -> list[Keeper]:
    """Those that were put aside when the disk had no room for them, the latest first."""
    return [k for k in reversed(shell.unsaved) if k.player == shell.player and not k.is_over]


def _take_back(shell: Shell, keeper: Keeper) -> None:
    shell.unsaved.remove(keeper)
    _resume(shell, keeper.hand_over(), "")


def _take_up(shell: Shell, path: Path) -> None:
    """Another copy of the game may have taken it, or played on, since it was offered."""
    try:
        game, trouble = unfinished.take_up(path)
    except ClaimedError:
        game, trouble = None, None
    if game:
        _resume(shell, game, trouble or "")
    else:
        shell.top.enter(trouble or words.TAKEN)


def _resume(shell: Shell, game: Unfinished, trouble: str) -> None:
    screen = GameScreen(shell, game)
    standing = "" if screen.stage.result else _standing(screen.stage)
    shell.push(screen, sentences(trouble, standing))


def _label(game: Unfinished) -> str:
    return sentences(_standing(retraced(game)), stored.IS_DAMAGED if game.damage else "")


def _standing(run: Run) -> str:
    return sentences(game_name(run.setup), outcome(run, run.clock))
