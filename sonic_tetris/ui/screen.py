"""A screen, and the stack of them that Escape goes back through."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, field, replace

import pygame

from sonic_tetris.profile.model import CHANNELS, Profile
from sonic_tetris.sonic.device import Device
from sonic_tetris.ui.narrator import Narrator


@dataclass
class Shell:
    """What every screen shares."""

    narrator: Narrator
    device: Device
    profile: Profile
    now: int = 0
    """Real time in milliseconds, set by the loop."""
    screens: list["Screen"] = field(default_factory=list)

    @property
    def top(self) -> "Screen":
        return self.screens[-1]

    @property
    def usable_profile(self) -> Profile:
        """With no sound device, the screen reader says in words all that tones would have."""
        profile = self.profile
        if self.device.buffer:
            return profile
        channels = {
            name: replace(profile.channels[name], say="words")
            for name in CHANNELS
            if profile.channels[name].say != "off"
        }
        return replace(
            profile,
            channels=replace(profile.channels, **channels),
            speech=replace(profile.speech, in_play="reader"),
        )

    def push(self, screen: "Screen", notice: str = "") -> None:
        """`notice` is said before the screen says where you are."""
        self.screens.append(screen)
        screen.enter(notice)

    def back(self, notice: str = "") -> None:
        self.screens.pop().close()
        if self.screens:
            self.top.enter(notice)

    def replace(self, screen: "Screen", notice: str = "") -> None:
        self.screens.pop().close()
        self.push(screen, notice)

    def quit(self) -> None:
        while self.screens:
            self.screens.pop().close()

    def use(self, profile: Profile) -> None:
        self.profile = profile
        self.narrator.use(profile)
        if self.device.buffer not in (0, profile.sound.buffer):
            self.device.open(profile.sound.buffer)


class Screen(ABC):
    """Every screen speaks on entry, answers F1, and can be left with Escape."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    @abstractmethod
    def enter(self, notice: str) -> None:
        """It has come to the top, for the first time or again."""

    @abstractmethod
    def press(self, command: str) -> None:
        """A name from `keys.MENU`, or the character typed."""

    @abstractmethod
    def escape(self) -> None: ...

    @abstractmethod
    def draw(self, surface: pygame.Surface) -> None: ...

    @property
    @abstractmethod
    def looks(self) -> Hashable:
        """Changes whenever the screen needs drawing."""

    @property
    def running(self) -> bool:
        """A game's time is passing."""
        return False

    @property
    def deadline(self) -> int | None:
        """In the shell's time."""
        return None

    def tick(self) -> None:  # noqa: B027
        """Time has passed, or keys have come."""

    def game_key(self, scancode: int, down: bool) -> bool:
        """Whether the screen took this key for a game, which has its own key dwell."""
        return False

    def interrupt(self, notice: str) -> None:
        """Stop any game, and say why."""
        self.enter(notice)

    def read(self, text: str) -> None:
        self.shell.narrator.say(text)

    def silence(self) -> None:
        self.shell.narrator.silence()

    def close(self) -> None:  # noqa: B027
        """It is leaving the stack for good."""


def sentences(*parts: str) -> str:
    return " ".join(p if p.endswith((".", "?", "!")) else f"{p}." for p in parts if p)
