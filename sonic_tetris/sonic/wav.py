"""Renders signals to a 16-bit stereo WAV whose first sample is t = 0, as they come."""

import wave
from array import array
from typing import BinaryIO

from sonic_tetris.sonic.engine import BLOCK_FRAMES
from sonic_tetris.sonic.phrase import SAMPLE_HZ, Signal
from sonic_tetris.sonic.synth import Synth

_WRITE_BLOCKS = 256


class WavWriter:
    def __init__(self, file: BinaryIO) -> None:
        self._synth = Synth()
        self._blocks: list[bytes] = []
        self._wav = wave.Wave_write(file)
        self._wav.setparams((2, 2, SAMPLE_HZ, 0, "NONE", ""))

    def take(self, signal: Signal) -> None:
        frame = signal.t * SAMPLE_HZ // 1000
        self._render(frame)
        self._synth.take(signal, frame - self._synth.frame)

    def finish(self, t: int) -> None:
        frame = t * SAMPLE_HZ // 1000
        self._render(frame)
        self._blocks.append(self._synth.block()[: (frame % BLOCK_FRAMES) * 8])
        self._write()

    def close(self) -> None:
        self._synth.close()
        self._wav.close()

    def _render(self, frame: int) -> None:
        """Up to the block that holds `frame`."""
        while self._synth.frame + BLOCK_FRAMES <= frame:
            self._blocks.append(self._synth.block())
            if len(self._blocks) == _WRITE_BLOCKS:
                self._write()

    def _write(self) -> None:
        floats = array("f", b"".join(self._blocks))
        self._blocks.clear()
        self._wav.writeframesraw(array("h", [int(sample * 32767) for sample in floats]).tobytes())
