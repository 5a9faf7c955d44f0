"""What playing and watching share: a clock that nothing stops, and menus that lie over it."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from sonic_tetris.play.stage import Stage
from sonic_tetris.ui.common_menus import help_lines
from sonic_tetris.ui.menu import Item, reading
from sonic_tetris.ui.pause_menu import PauseMenu
from sonic_tetris.ui.review import ReviewScreen
from sonic_tetris.ui.screen import sentences
from sonic_tetris.ui.shell import Shell
from sonic_tetris.ui.stage_screen import S, StageScreen
from sonic_tetris.words import lobby as words
from sonic_tetris.words import menus

if TYPE_CHECKING:
    from sonic_tetris.ui.rooms.lobby import LobbyMenu

REFUSED = {
    **dict.fromkeys(("slower", "faster"), words.FIXED_SPEED),
    **dict.fromkeys(("placement", "hint"), words.NO_ASSISTS),
    "undo": words.NO_UNDO,
}


class Live(StageScreen[S]):
    lobby: "LobbyMenu"

    def begin(self, lobby: "LobbyMenu") -> None:
        self.lobby = lobby
        self._origin = lobby.party.client.starts_at

    @property
    def t(self) -> int:
        return max(self.stage.t, super().t)

    def escape(self) -> None:
        self.let_go()
        asked = lambda: self.stage if self._can_look else None  # noqa: E731
        menu = PauseMenu(self.shell, words.MATCH_MENU, self._menu_items, asked, words.GOES_ON)
        self.shell.push(menu)

    def let_go(self) -> None:
        """Of all keys, which may come up unseen."""

    @abstractmethod
    def ways_out(self) -> list[Item]:
        """Besides leaving the room."""

    def help_lines(self) -> list[str]:
        return [words.MENU_KEY, *help_lines(self.shell, without=(*REFUSED, "pause"))]

    def help(self) -> None:
        self.let_go()
        title = words.MATCH_HELP.format(rule=words.RULES[self.stage.setup.rules.name])
        self.shell.push(reading(self.shell, title, [*self.help_lines(), *self.lobby.small_print]))

    def look_around(self) -> None:
        self.let_go()
        self.shell.push(LiveReview(self.shell, self.stage), words.GOES_ON)

    def _menu_items(self) -> list[Item]:
        return [
            Item(words.CARRY_ON, self.shell.back),
            *[Item(menus.LOOK_AROUND, self.look_around)] * self._can_look,
            Item(menus.HELP, self.help),
            *self.ways_out(),
            self.lobby.way_out,
        ]

    @property
    def _can_look(self) -> bool:
        return not self.lobby.party.sides and super().t >= 0


class LiveReview(ReviewScreen):
    """The board changes under the cursor."""

    def __init__(self, shell: Shell, stage: Stage) -> None:
        super().__init__(shell, stage)
        self._seen = (stage.game.board, stage.game.piece)

    def tick(self) -> None:
        super().tick()
        if (now := (self._game.board, self._game.piece)) != self._seen:
            self._seen = now
            self._take_in()

    def read(self, text: str) -> None:
        super().read(sentences(text, words.GOES_ON) if self._helping else text)

    @property
    def looks(self) -> tuple[object, ...]:
        return super().looks, self._seen
