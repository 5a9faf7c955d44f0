"""Keeps a game's place in the music, so that a preview heard in a pause does not move it."""

from sonic_tetris.profile.model import Sound
from sonic_tetris.sonic.phrase import Music
from sonic_tetris.sonic.score import score


def music(sound: Sound, level: int = 1, in_danger: bool = False) -> Music | None:
    """From the top. The score is read here if need be, which spares the audio callback."""
    gain = sound.volume * sound.music_volume / 100**2
    return Music(0, score().quaver_ms(level, in_danger), gain) if sound.music and gain else None


class Conductor:
    """Tracks how far the music has played, through pauses and changes of tempo."""

    def __init__(self) -> None:
        self._playing: Music | None = None
        self._quaver = 0.0
        self._t = 0

    def follow(self, t: int, wanted: Music | None) -> Music | None:
        """`wanted`, from the place reached. It is the same value until its tempo or gain moves."""
        if self._playing:
            self._quaver += (t - self._t) / self._playing.quaver_ms
        self._t = t
        if not (wanted and self._playing and wanted[1:] == self._playing[1:]):
            self._playing = wanted._replace(quaver=self._quaver) if wanted else None
        return self._playing
