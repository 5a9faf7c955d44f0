"""The seconds before a race or a match. The game has not begun, so nothing of it is shown."""

from collections.abc import Callable, Sequence

from sonic_tetris.app.buttons import Button
from sonic_tetris.app.context import AppContext
from sonic_tetris.app.screen import Action, Activity, Close, Command, Interrupt, ScreenEvent
from sonic_tetris.app.screens.base import BaseScreen
from sonic_tetris.app.views import PageView, View
from sonic_tetris.text import lobby as words
from sonic_tetris.text.sentences import sentences

SECOND_MS = 1000


class Countdown(BaseScreen):
    """Counts down over a game's screen, and sends that the command `go` at the end.

    Whatever interrupts it is handed down too, unless it is a room's, which nothing here can stop.
    A hand that is early on the keys neither starts the game nor stops the count.
    """

    def __init__(
        self,
        context: AppContext,
        title: str,
        ends_at: int,
        buttons: Callable[[], Sequence[Button]],
        in_a_room: bool = False,
    ) -> None:
        super().__init__(context)
        self.title, self.left_s = title, 0
        self._ends_at, self._buttons, self._in_a_room = ends_at, buttons, in_a_room

    def handle(self, event: ScreenEvent) -> Action:
        """A room's count ends before the keys, so that the first of them reaches the game."""
        return self.tick() if event == "keep up" and self._in_a_room else super().handle(event)

    def enter(self, notice: str) -> None:
        self.left_s = -((self.context.now - self._ends_at) // SECOND_MS)
        self.context.narrator.sound("second")
        self.say(sentences(notice, str(self.left_s)) if notice else str(self.left_s))

    def tick(self) -> Action:
        if self.context.now >= self._ends_at:
            return Close(then=Command("go"))
        if self.context.now >= self.deadline:
            self.enter("")
        return None

    def obey(self, command: str) -> Action:
        if command == "help" and not self._in_a_room:
            return Close(then=Command(command))
        if command == "help":
            self.say(words.COUNTDOWN_HELP)
        return None

    def interrupt(self, notice: str) -> Action:
        if not self._in_a_room:
            return Close(then=Interrupt(notice))
        self.say(sentences(notice, words.GOES_ON))
        return None

    def back(self) -> Action:
        return Close(then="back")

    def view(self) -> View:
        page = PageView(self.title, line=str(self.left_s), is_countdown=True)
        return View(page, self._buttons(), busy=True)

    @property
    def activity(self) -> Activity:
        """A controller's B, held for the start, is a turn and not Back."""
        return Activity(running=self._in_a_room, plays=True)

    @property
    def deadline(self) -> int:
        return self._ends_at - (self.left_s - 1) * SECOND_MS
