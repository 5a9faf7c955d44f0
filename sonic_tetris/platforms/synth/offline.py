"""Renders sound signals into samples for a file, on virtual time. The first sample is t = 0."""

from collections.abc import Callable

from sonic_tetris.platforms.synth.engine import BLOCK_FRAMES
from sonic_tetris.platforms.synth.synth import Synth
from sonic_tetris.sonic.phrase import SAMPLE_HZ, Signal

# Floats near 384 are 1/32768 apart, so with this added, the low half of each float is the sample
# as a 16-bit integer. Converting them one by one in Python would take longer than making them.
_BIAS = 384.0
_FRAME_BYTES = 8
_BLOCKS_AT_ONCE = 256


class Offline:
    """Takes sound signals in order of time, and gives `write` 16-bit stereo frames."""

    def __init__(self, write: Callable[[bytes], object]) -> None:
        self._synth = Synth(_BIAS)
        self._write = write

    def take(self, signal: Signal) -> None:
        offset = self.render(signal.t)
        self._synth.take(signal, offset)

    def render(self, t: int) -> int:
        """All the whole blocks before `t`. Returns how many frames that falls short."""
        blocks, short = divmod(t * SAMPLE_HZ // 1000 - self._synth.frame, BLOCK_FRAMES)
        for done in range(0, blocks, _BLOCKS_AT_ONCE):
            count = min(blocks - done, _BLOCKS_AT_ONCE)
            self._hand_on(b"".join([self._synth.block() for _ in range(count)]))
        return short

    def finish(self, t: int) -> None:
        short = self.render(t)
        if short:
            self._hand_on(self._synth.block()[: short * _FRAME_BYTES])

    def close(self) -> None:
        self._synth.close()

    def _hand_on(self, floats: bytes) -> None:
        self._write(memoryview(floats).cast("h")[::2].tobytes())
