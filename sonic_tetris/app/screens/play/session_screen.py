"""A game or a replay on real time, with a clock that can stop."""

from abc import abstractmethod
from collections.abc import Hashable
from typing import Generic, TypeVar

import pygame

from sonic_tetris.app.context import AppContext
from sonic_tetris.app.screen import Screen
from sonic_tetris.profile.model import Display
from sonic_tetris.session.session import Session
from sonic_tetris.timing.snapshot import Snapshot

S = TypeVar("S", bound=Session)

_LAST_LOOK_MS = 1000


class SessionScreen(Screen, Generic[S]):
    def __init__(self, context: AppContext, session: S) -> None:
        super().__init__(context)
        self.session = session
        self.view = context.animation
        self._origin: int | None = None

    @property
    def running(self) -> bool:
        return self._origin is not None

    @property
    def busy(self) -> bool:
        if not self.running:
            return super().busy
        return not self.session.idle or self.session.game.piece is None

    @property
    def t(self) -> int:
        return self.session.t if self._origin is None else self.context.now - self._origin

    @property
    def deadline(self) -> int | None:
        at = self._finished_at if self.session.result else self.session.deadline
        return super().deadline if at is None or self._origin is None else at + self._origin

    def tick(self) -> None:
        super().tick()
        if self.running:
            self.session.advance(self.t)
            self.session.settle()
            if self.session.result and self.t >= self._finished_at:
                self.finished("")

    @property
    def _finished_at(self) -> int:
        """The banner, and a stack that was hidden, can be taken in even if the end is silent."""
        session = self.session
        return max(session.quiet_at, session.t + _LAST_LOOK_MS * bool(session.runner.ending))

    @abstractmethod
    def finished(self, notice: str) -> None:
        """The game is over, and its last sound has played."""

    def start_clock(self) -> None:
        self._origin = self.context.now - self.session.t

    def stop_clock(self) -> None:
        self._origin = None

    @property
    def looks(self) -> Hashable:
        return self.view.looks(self.session.snapshot, self.display, self.caption)

    @property
    def display(self) -> Display:
        return self.context.profile.display

    @property
    def caption(self) -> str:
        return self.context.narrator.caption

    @property
    def snapshot(self) -> Snapshot | None:
        return self.session.snapshot

    @property
    def redraw_at(self) -> int | None:
        if self.session.result:
            return None  # Its time has stopped.
        at = self.view.next_change(self.session.snapshot, self.display)
        return None if at is None or self._origin is None else at + self._origin

    def draw(self, surface: pygame.Surface) -> None:
        self.view.draw(surface, self.session.snapshot, self.display, self.caption)
