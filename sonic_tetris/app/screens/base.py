"""What most screens do alike: one timer, speech, the menus' keys, and leaving with Escape."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from sonic_tetris.app.buttons import Button, named
from sonic_tetris.app.context import AppContext
from sonic_tetris.app.input import keys
from sonic_tetris.app.inputs import KeyInput
from sonic_tetris.app.screen import Action, Activity, Close, Enter, Interrupt, Say, ScreenEvent
from sonic_tetris.app.views import Content, View


class BaseScreen(ABC):
    """A subclass matches the events that it knows in `handle`, and passes the rest on to this."""

    _announced = ""
    _timer: tuple[int, Callable[[], Action]] | None = None

    def __init__(self, context: AppContext) -> None:
        self.context = context

    def handle(self, event: ScreenEvent) -> Action:
        match event:
            case "tick" if self._timer and self._timer[0] <= self.context.now:
                (_, then), self._timer = self._timer, None
                return then()
            case "wait":
                self.cancel_timer()
            case "back":
                return Close()
            case "silence":
                self.silence()
            case Interrupt(notice):
                self.cancel_timer()
                return self.handle(Enter(notice))
            case Say(text, shown):
                (self.announce if shown else self.say)(text)
        return None

    @abstractmethod
    def view(self) -> View: ...

    def view_of(self, content: Content, buttons: Sequence[Button] | None = None) -> View:
        """With this screen's announcement. Without `buttons`, there is only Back."""
        is_fresh = self._announced == self.context.narrator.caption
        buttons = named("back") if buttons is None else buttons
        return View(content, buttons, self._announced * is_fresh, busy=self._timer is not None)

    def command_for(self, key: KeyInput) -> str | None:
        return keys.menu_command(self.context.profile, key)

    @property
    def activity(self) -> Activity:
        return Activity()

    @property
    def deadline(self) -> int | None:
        return self._timer[0] if self._timer else None

    def after(self, delay_ms: int, then: Callable[[], Action]) -> None:
        """A screen has one timer. Control, another screen or an interruption cancels it."""
        self._timer = (self.context.now + delay_ms, then)

    def cancel_timer(self) -> None:
        self._timer = None

    def say(self, text: str) -> None:
        self.context.narrator.say(text)

    def announce(self, text: str) -> None:
        """Say something that the screen does not show, and show it until more is said."""
        self.say(text)
        self._announced = text

    def silence(self) -> None:
        self.cancel_timer()
        self.context.narrator.silence()
