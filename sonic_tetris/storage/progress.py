"""Loads and changes a player's progress file."""

from collections.abc import Callable

from sonic_tetris.files.places import data_dir
from sonic_tetris.formats.document import Data
from sonic_tetris.formats.progress import FORMAT, Progress, progress_in, sound_part
from sonic_tetris.storage.small_file import SmallFile


def load_progress(player: str = "") -> tuple[Progress, str | None]:
    """Never raises. The second value is a sentence about what could not be used."""
    data, trouble = _file(player).load()
    return progress_in(data), trouble


def mend_progress(player: str = "") -> str | None:
    """Never raises. Returns a sentence about damage, which the caller must tell."""
    return _file(player).mend()


def update_progress(change: Callable[[Progress], object], player: str = "") -> str | None:
    """See `SmallFile.update`."""

    def changed(data: Data) -> Data:
        change(progress := progress_in(data))
        return data | vars(progress)

    return _file(player).update(changed)


def _file(player: str) -> SmallFile:
    return SmallFile(data_dir(player) / "progress.json", "progress", FORMAT, sound_part)
