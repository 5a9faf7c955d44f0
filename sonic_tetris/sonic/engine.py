"""pyo, quietly imported and run by hand.

pyo never opens the sound device: it misses PulseAudio on some systems, segfaults without a device,
and aborts the process when the sound server goes. It only computes blocks, which the caller
copies to SDL or into a file.
"""

import contextlib
import ctypes
import io
import os

from sonic_tetris.sonic.phrase import SAMPLE_HZ

os.environ.setdefault("PYO_GUI_WX", "0")
with contextlib.redirect_stdout(io.StringIO()):
    import pyo

__all__ = ["BLOCK_BYTES", "BLOCK_FRAMES", "Engine", "pyo"]

BLOCK_FRAMES = 128
BLOCK_BYTES = BLOCK_FRAMES * 2 * 4


class Engine:
    """pyo objects belong to the engine that was made last, so use one at a time."""

    def __init__(self) -> None:
        self._server = pyo.Server(
            sr=SAMPLE_HZ, nchnls=2, buffersize=BLOCK_FRAMES, duplex=0, audio="manual", verbosity=0
        )
        self._server.deactivateMidi()
        self._server.boot()
        self._server.start()
        self._address = int(self._server.getOutputAddr(), 16)

    def block(self) -> bytes:
        """The next block, as interleaved 32-bit floats."""
        self._server.process()
        return ctypes.string_at(self._address, BLOCK_BYTES)

    def close(self) -> None:
        self._server.stop()
        self._server.shutdown()
