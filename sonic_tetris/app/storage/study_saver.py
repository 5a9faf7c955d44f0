"""Every write of a live study goes through here, so that the first to fail is the last."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import pygame

from sonic_tetris.files.errors import InputError
from sonic_tetris.platforms.desktop.audio import Device
from sonic_tetris.study.sitting import Sitting
from sonic_tetris.text import taking_part as words


class StoreError(Exception):
    """It ends the loop. Its message is for the participant."""


class Store:
    def __init__(self, sitting: Sitting, device: Device, speech: Callable[[], str | None]) -> None:
        """`speech` gives the name of the output that speaks."""
        self.sitting = sitting
        self.failed = False
        self._device, self._speech = device, speech

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            yield
        except (OSError, InputError) as error:
            self.failed = True
            why = error.spoken if isinstance(error, InputError) else error.strerror or str(error)
            raise StoreError(words.CANNOT_STORE.format(why=why.rstrip("."))) from error

    @contextmanager
    def adding(self) -> Iterator[Sitting]:
        """For what may be the sitting's first write, which records the devices as they are now."""
        self.sitting.devices = self._devices()
        with self.writing():
            yield self.sitting

    def _devices(self) -> dict[str, Any]:
        width, height = pygame.display.get_window_size()
        video = {"driver": pygame.display.get_driver(), "width": width, "height": height}
        return {"audio": self._device.describe(), "video": video, "speech": self._speech()}
