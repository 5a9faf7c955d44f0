"""Every write of a live study goes through here, so that the first to fail is the last."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sonic_tetris.app.ports import Ports
from sonic_tetris.files.errors import InputError
from sonic_tetris.study.sitting import Sitting
from sonic_tetris.text import taking_part as words


class StudySaveError(Exception):
    """A write has failed, which ends the sitting. The message is for the participant."""


class StudySaver:
    """Lends out the sitting for writing, and turns a failure into `StudySaveError`."""

    def __init__(self, sitting: Sitting, ports: Ports, speech: Callable[[], str | None]) -> None:
        """`speech` gives the name of the output that speaks."""
        self.sitting = sitting
        self.failed = False
        self._ports, self._speech = ports, speech

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            yield
        except (OSError, InputError) as error:
            self.failed = True
            why = error.spoken if isinstance(error, InputError) else error.strerror or str(error)
            raise StudySaveError(words.CANNOT_STORE.format(why=why.rstrip("."))) from error

    @contextmanager
    def adding(self) -> Iterator[Sitting]:
        """For what may be the sitting's first write, which records the devices as they are now."""
        audio, video = self._ports.audio.describe(), self._ports.window.describe()
        self.sitting.devices = {"audio": audio, "video": video, "speech": self._speech()}
        with self.writing():
            yield self.sitting
