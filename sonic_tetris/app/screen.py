"""What every screen can do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence

import pygame

from sonic_tetris.app.buttons import Button, named
from sonic_tetris.app.context import AppContext
from sonic_tetris.app.input import keys
from sonic_tetris.app.input.text_line import TextLine
from sonic_tetris.timing.snapshot import Snapshot
from sonic_tetris.visual.menu_view import draw_menu


class Screen(ABC):
    """Every screen speaks on entry, answers F1, and can be left with Escape."""

    _announced = ""

    def __init__(self, context: AppContext) -> None:
        self.context = context
        self._timer: tuple[int, Callable[[], object]] | None = None
        self.sheet, self.sheets = 0, 1
        """Large text can take several windowfuls."""
        self.spots: dict[int, pygame.Rect] = {}
        """Where a menu's items were last drawn."""
        self.lit = True
        """False while a scan is on one of the buttons."""

    @abstractmethod
    def enter(self, notice: str) -> None:
        """It has come to the top, for the first time or again."""

    @abstractmethod
    def press(self, command: str) -> None:
        """What `command_for` made of a key, once the key dwell has passed. F1 is `help`."""

    @abstractmethod
    def escape(self) -> None: ...

    @abstractmethod
    def draw(self, surface: pygame.Surface) -> None: ...

    @property
    @abstractmethod
    def looks(self) -> Hashable:
        """Changes whenever the screen needs drawing."""

    @property
    def story(self) -> Hashable:
        """Changes when large text should go back to its first sheet."""
        return self.looks

    @property
    def redraw_at(self) -> int | None:
        """When `looks` will change by itself, in the shell's time."""
        return None

    @property
    def snapshot(self) -> Snapshot | None:
        """Of the game that is being played here."""
        return None

    def draw_text(
        self,
        surface: pygame.Surface,
        title: str,
        notice: str,
        items: Sequence[str] = (),
        chosen: int = 0,
    ) -> None:
        display, notice = self.context.profile.display, self.announcement or notice
        drawn = draw_menu(surface, display, title, notice, items, chosen, self.sheet, self.lit)
        self.spots, self.sheets = drawn

    def command_for(self, event: pygame.event.Event) -> str | None:
        """A name from `keys.MENU` or `keys.EVERYWHERE`, or else the letter or digit on the key."""
        if event.scancode == pygame.KSCAN_TAB and event.mod & pygame.KMOD_SHIFT:
            return "up"
        control = keys.control_of(self.context.profile, event.scancode)
        everywhere = control if control in keys.EVERYWHERE else None
        return keys.bound_to(keys.MENU, event.scancode) or everywhere or keys.typed(event)

    def uses_keypad_key(self, scancode: int) -> bool:
        """The key has a job of its own here, which it keeps while Num Lock is off."""
        return self.measuring or keys.control_of(self.context.profile, scancode) is not None

    def game_key(self, scancode: int, down: bool) -> bool:
        """Every key going down or up, before any key dwell. Returns whether the screen took it."""
        control = keys.control_of(self.context.profile, scancode)
        return control is not None and self.steer(control, scancode, down)

    def witness(self, key: str, control: str | None, down: bool) -> None:  # noqa: B027
        """Every screen on the stack is told of every key and button, before any acts on it."""

    def catch_up(self) -> None:  # noqa: B027
        """Every screen on the stack gets this at the end of a turn, for work that can wait."""

    def keep_up(self) -> None:  # noqa: B027
        """Every screen on the stack gets this before and after the keys, for what never pauses."""

    @property
    def keep_up_at(self) -> int | None:
        """When `keep_up` is next needed, even under other screens."""
        return None

    def steer(self, control: str, source: Hashable, down: bool) -> bool:
        """A game control, before any key dwell. Returns whether the screen took it.

        With no `source` to let go of it later, it is a tap.
        """
        return False

    @property
    def plays(self) -> bool:
        """A controller's buttons are the game's here, and not the menus'."""
        return False

    @property
    def measuring(self) -> bool:
        """Presses themselves are being timed, so every device's go to `game_key`."""
        return False

    @property
    def offers_scanning(self) -> bool:
        """Holding a switch down here asks for the scan."""
        return not self.measuring

    @property
    def shows_buttons(self) -> bool:
        return True

    @property
    def buttons(self) -> Sequence[Button]:
        return named("back")

    @property
    def situation(self) -> Hashable:
        """When it changes, a scan starts again from the first button."""
        return None

    @property
    def busy(self) -> bool:
        """It has more to say or play, which a scan must not cut off."""
        return self._timer is not None

    @property
    def takes_text(self) -> bool:
        return False

    @property
    def edited(self) -> TextLine | None:
        """A field's text, for as long as the last thing said was about an edit of it."""
        return None

    def text(self, typed: str) -> None:  # noqa: B027
        """Typed text, which comes only to a screen that has started SDL's text input."""

    @property
    def running(self) -> bool:
        """A game's time is passing."""
        return False

    def after(self, delay_ms: int, then: Callable[[], object]) -> None:
        """A screen has one timer. Control, another screen or an interruption cancels it."""
        self._timer = (self.context.now + delay_ms, then)

    def cancel_timer(self) -> None:
        self._timer = None

    @property
    def deadline(self) -> int | None:
        """In the shell's time."""
        return self._timer[0] if self._timer else None

    def tick(self) -> None:
        """Time has passed, or keys have come."""
        if self._timer and self._timer[0] <= self.context.now:
            (_, then), self._timer = self._timer, None
            then()

    def interrupt(self, notice: str) -> None:
        """Focus or the sound device came or went: stop any game, and say where things stand."""
        self.cancel_timer()
        self.enter(notice)

    def read(self, text: str) -> None:
        self.context.narrator.say(text)

    def announce(self, text: str) -> None:
        """Say something that the screen does not show, and show it until more is said."""
        self.read(text)
        self._announced = text

    @property
    def announcement(self) -> str:
        return self._announced if self._announced == self.context.narrator.caption else ""

    def silence(self) -> None:
        self.cancel_timer()
        self.context.narrator.silence()

    def close(self) -> None:  # noqa: B027
        """It is leaving the stack for good."""


def sentences(*parts: str) -> str:
    return " ".join(p if p.endswith((".", "?", "!")) else f"{p}." for p in parts if p)
