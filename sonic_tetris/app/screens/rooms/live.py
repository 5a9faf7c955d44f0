"""What playing and watching share: a clock that nothing stops, and menus that lie over it."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from sonic_tetris.app.context import AppContext
from sonic_tetris.app.screens.home.common_menus import help_lines
from sonic_tetris.app.screens.menu import Item, reading
from sonic_tetris.app.screens.play.look_around import LookAroundScreen
from sonic_tetris.app.screens.play.pause_menu import PauseMenu
from sonic_tetris.app.screens.play.session_screen import S, SessionScreen
from sonic_tetris.session.session import Session
from sonic_tetris.text import lobby as words
from sonic_tetris.text import menus
from sonic_tetris.text.sentences import sentences

if TYPE_CHECKING:
    from sonic_tetris.app.screens.rooms.lobby import LobbyMenu

REFUSED = {
    **dict.fromkeys(("slower", "faster"), words.FIXED_SPEED),
    **dict.fromkeys(("placement", "hint"), words.NO_ASSISTS),
    "undo": words.NO_UNDO,
}


class Live(SessionScreen[S]):
    lobby: "LobbyMenu"

    def begin(self, lobby: "LobbyMenu") -> None:
        self.lobby = lobby
        self._origin = lobby.local_players.client.starts_at

    @property
    def t(self) -> int:
        return max(self.session.t, super().t)

    def escape(self) -> None:
        self.let_go()
        asked = lambda: self.session if self._can_look else None  # noqa: E731
        menu = PauseMenu(self.context, words.MATCH_MENU, self._menu_items, asked, words.GOES_ON)
        self.context.push(menu)

    def let_go(self) -> None:
        """Of all keys, which may come up unseen."""

    @abstractmethod
    def ways_out(self) -> list[Item]:
        """Besides leaving the room."""

    def help_lines(self) -> list[str]:
        return [words.MENU_KEY, *help_lines(self.context, without=(*REFUSED, "pause"))]

    def help(self) -> None:
        self.let_go()
        title = words.MATCH_HELP.format(rule=words.RULES[self.session.setup.rules.name])
        self.context.push(
            reading(self.context, title, [*self.help_lines(), *self.lobby.small_print])
        )

    def look_around(self) -> None:
        self.let_go()
        self.context.push(LiveLookAround(self.context, self.session), words.GOES_ON)

    def _menu_items(self) -> list[Item]:
        return [
            Item(words.CARRY_ON, self.context.back),
            *[Item(menus.LOOK_AROUND, self.look_around)] * self._can_look,
            Item(menus.HELP, self.help),
            *self.ways_out(),
            self.lobby.way_out,
        ]

    @property
    def _can_look(self) -> bool:
        return not self.lobby.local_players.sides and super().t >= 0


class LiveLookAround(LookAroundScreen):
    """The board changes under the cursor."""

    def __init__(self, context: AppContext, session: Session) -> None:
        super().__init__(context, session)
        self._seen = (session.game.board, session.game.piece)

    def tick(self) -> None:
        super().tick()
        if (now := (self._game.board, self._game.piece)) != self._seen:
            self._seen = now
            self._take_in()

    def say(self, text: str) -> None:
        super().say(sentences(text, words.GOES_ON) if self._helping else text)

    @property
    def looks(self) -> tuple[object, ...]:
        return super().looks, self._seen
