"""A wave too low and faint to hear, so that wireless headphones do not sleep between cues.

They take exact zeros for an idle computer, and swallow the start of the next sound. Noise would
keep them awake too, but a player who turns the game down and the computer up would hear it hiss.
"""

from sonic_tetris.platforms.synth.engine import pyo
from sonic_tetris.profile.model import Output

HZ = 10
PEAK = 2**-11
"""-66 dBFS. That is 16 steps of a 16-bit sample, so some are left when the system turns it down."""

_GLIDE_S = 0.1


class KeepAwake:
    """It ignores the game's volume, and leaves an ear that is switched off at zero."""

    def __init__(self) -> None:
        self._output: Output | None = None
        self._levels = pyo.SigTo([0, 0], time=_GLIDE_S)
        self.ears = pyo.Sine([HZ, HZ], mul=self._levels)

    def send_to(self, output: Output) -> None:
        if output != self._output:
            self._output = output
            self._levels.value = [PEAK * (output != "right"), PEAK * (output != "left")]
