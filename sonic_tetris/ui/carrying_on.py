"""Taking up an unfinished game, from a list if there are several."""

from collections.abc import Callable
from functools import partial
from itertools import chain
from pathlib import Path

from sonic_tetris.play.filing import retraced
from sonic_tetris.play.reports import game_name, outcome
from sonic_tetris.play.run import Run
from sonic_tetris.storage import unfinished
from sonic_tetris.storage.claims import ClaimedError
from sonic_tetris.storage.unfinished import Unfinished
from sonic_tetris.ui.game_screen import GameScreen
from sonic_tetris.ui.keeper import Keeper
from sonic_tetris.ui.menu import Item, Menu
from sonic_tetris.ui.screen import sentences
from sonic_tetris.ui.shell import Shell
from sonic_tetris.words import menus as words
from sonic_tetris.words import stored


def has_unfinished(shell: Shell) -> bool:
    return bool(_in_memory(shell) or unfinished.waiting(shell.player))


def carry_on(shell: Shell) -> None:
    keepers, paths = _in_memory(shell), unfinished.waiting(shell.player)
    ways = [partial(_take_back, shell, keeper) for keeper in keepers]
    ways += [partial(_take_up, shell, path) for path in paths]
    if len(ways) == 1:
        ways[0]()
        return
    items, troubles = [], []
    loaded = [(keeper.game, None) for keeper in keepers], map(unfinished.load_unfinished, paths)
    for way, (game, trouble) in zip(ways, chain(*loaded), strict=True):
        troubles.append(trouble or "")
        if game:
            label = sentences(_standing(retraced(game)), stored.IS_DAMAGED if game.damage else "")
            items.append(Item(label, partial(_leave_list, shell, way)))
    if items:
        shell.push(Menu(shell, words.UNFINISHED, lambda: items), sentences(*troubles))
    else:
        shell.top.enter(sentences(*troubles) or words.TAKEN)


def _in_memory(shell: Shell) -> list[Keeper]:
    """Those that were put aside when the disk had no room for them, the latest first."""
    return [k for k in reversed(shell.unsaved) if k.player == shell.player and not k.is_over]


def _leave_list(shell: Shell, take: Callable[[], None]) -> None:
    shell.screens.pop().close()
    take()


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


def _standing(run: Run) -> str:
    return sentences(game_name(run.setup), outcome(run, run.clock))
