"""Held keys in a lesson, which judges each move and so cannot leave them to the pacer."""

from collections.abc import Container

from sonic_tetris.app.input.held_keys import HeldKey, HeldKeys
from sonic_tetris.profile.model import Repeat
from sonic_tetris.timing.agreement import Agreement
from sonic_tetris.timing.keyboard import EARLY_KEYS


class LessonKeys:
    """Says when a key that is held down should act for the first time, or again."""

    def __init__(self, held: HeldKeys) -> None:
        self.repeat_at: int | None = None
        self._held = held
        self._repeating: HeldKey | None = None
        self._task_keys: list[HeldKey] = []

    def task_set(self) -> None:
        """Keys that are down now, and have not acted, may do so once the task has been said."""
        self.stop()
        self._task_keys = list(self._held.values())

    def early(self, allowed: Container[str], now: int, agreement: Agreement) -> str | None:
        """A key that has been down since the task was set, and that the task allows."""
        waiting = {
            key.control
            for key in self._task_keys
            if self._is_down(key) and not key.used and now - key.since >= agreement.key_dwell_ms
        }
        return next((each for each in EARLY_KEYS if each in waiting and each in allowed), None)

    def spend(self, control: str) -> None:
        for key in self._held.values():
            key.used |= key.control == control

    def pressed(self, control: str, now: int, agreement: Agreement) -> None:
        """The newest press is the one that repeats."""
        self.spend(control)
        self._repeating = next((key for key in self._held.values() if key.control == control), None)
        repeat = _repeat_of(control, agreement)
        self.repeat_at = now + repeat.delay_ms if repeat and self._repeating else None

    def repeat(self, now: int, agreement: Agreement) -> str | None:
        """The control that is due to act again."""
        key = self._repeating
        repeat = _repeat_of(key.control, agreement) if key and self._is_down(key) else None
        if not (key and repeat):
            self.stop()
        elif self.repeat_at is not None and self.repeat_at <= now:
            self.repeat_at += repeat.interval_ms
            return key.control
        return None

    def stop(self) -> None:
        self._repeating = self.repeat_at = None

    def _is_down(self, key: HeldKey) -> bool:
        return any(key is each for each in self._held.values())


def _repeat_of(control: str | None, agreement: Agreement) -> Repeat | None:
    if control == "soft":
        return agreement.soft_drop
    return agreement.autorepeat if control in ("left", "right") else None
