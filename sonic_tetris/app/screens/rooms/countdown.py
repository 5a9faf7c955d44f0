"""The seconds before a match. They are the room's, so nothing here can stop them."""

from sonic_tetris.app.context import AppContext
from sonic_tetris.app.screens.play.countdown import Countdown
from sonic_tetris.app.screens.play.run_screen import RunScreen
from sonic_tetris.text import lobby as words
from sonic_tetris.text.sentences import sentences

_SECOND_MS = 1000


class RoomCountdown(Countdown):
    def __init__(self, context: AppContext, game: RunScreen, title: str, starts_at: int) -> None:
        super().__init__(context, game, title, 0, game.obey_held_keys)
        self._starts_at = starts_at

    def enter(self, notice: str) -> None:
        self.left_s = self._left_s
        self.context.narrator.sound("second")
        self.say(sentences(notice, str(self.left_s)) if notice else str(self.left_s))

    @property
    def running(self) -> bool:
        return True

    @property
    def busy(self) -> bool:
        return True

    @property
    def deadline(self) -> int:
        return self._starts_at - (self.left_s - 1) * _SECOND_MS

    def keep_up(self) -> None:
        """Before the keys, so that the first of them reaches the game."""
        if self._left_s <= 0:
            self.context.screens.pop()
            self._go()
        elif self._left_s != self.left_s:
            self.enter("")

    def press(self, command: str) -> None:
        if command == "help":
            self.say(words.COUNTDOWN_HELP)

    def escape(self) -> None:
        self.context.screens.pop()
        self._game.escape()

    def interrupt(self, notice: str) -> None:
        self.say(sentences(notice, words.GOES_ON))

    @property
    def _left_s(self) -> int:
        return -((self.context.now - self._starts_at) // _SECOND_MS)
