"""Turns signals into samples, a block at a time. The same code feeds the device and a WAV file."""

from collections import deque
from itertools import pairwise
from typing import NamedTuple

from sonic_tetris.sonic.bed import Ambience
from sonic_tetris.sonic.engine import BLOCK_FRAMES, Engine, pyo
from sonic_tetris.sonic.palette import Shape, amplitude, palette
from sonic_tetris.sonic.phrase import SAMPLE_HZ, Bed, Clip, Note, Play, Signal
from sonic_tetris.sonic.space import Ear, ears
from sonic_tetris.sonic.tables import Tables, Wave

CEILING = amplitude(-1.001)
"""No sample is louder, and rounding to 16 bits leaves it under -1 dBFS."""

_VOICES = 16
_FADE_S = 0.003
_FADE_FRAMES = round((_FADE_S + 0.001) * SAMPLE_HZ)
"""With time for the far ear to hear the end of the fade."""
_LONGEST_DELAY_FRAMES = 64
_FLAT = ((0.0, 1.0), (1.0, 1.0))
_CUBIC = 4

Points = list[tuple[float, float]]


class _Booked(NamedTuple):
    frame: int
    note: Note
    play: Play


class _Voice:
    """One layer of one note. pyo objects leak a little, so a fixed pool is used again and again."""

    def __init__(self) -> None:
        self._envelope = pyo.Linseg([(0, 0), (1, 0)])
        self._silence = pyo.HarmTable([0], size=16)
        self._wave = pyo.Osc(self._silence, mul=self._envelope, interp=_CUBIC)
        longest_s = _LONGEST_DELAY_FRAMES / SAMPLE_HZ
        self.ears = pyo.SDelay(self._wave, delay=[0, 0], maxdelay=longest_s)
        self._points: Points = []
        self._block_frame = 0
        self.free_at = 0
        self.stop()

    def start(self, block_frame: int, wave: Wave, points: Points, placing: tuple[Ear, Ear]) -> None:
        """The times in `points` count from `block_frame`, the first frame of the coming block."""
        self._wave.setTable(wave.table)
        self._wave.reset()
        self._wave.freq = wave.hz
        self._wave.phase = -points[0][0] * wave.hz % 1
        # SDelay rounds down, so half a frame keeps it clear of the edge.
        self.ears.delay = [(ear.delay_frames + 0.5) / SAMPLE_HZ for ear in placing]
        self.ears.mul = [ear.gain * wave.gain for ear in placing]
        self._follow(block_frame, [(0, 0), *points] if points[0][0] else points)
        self._wave.play()
        self.ears.play()

    def fade(self, block_frame: int, after_s: float) -> None:
        elapsed_s = (block_frame - self._block_frame) / SAMPLE_HZ
        kept = [(at - elapsed_s, level) for at, level in self._points]
        if kept[-1][0] > after_s + _FADE_S:
            points = [(0.0, _level_at(kept, 0)), *(p for p in kept if 0 < p[0] < after_s)]
            points += [(after_s, _level_at(kept, after_s))] * (after_s > 0)
            self._follow(block_frame, [*points, (after_s + _FADE_S, 0)])

    def stop(self) -> None:
        for part in (self._envelope, self._wave, self.ears):
            part.stop()

    def _follow(self, block_frame: int, points: Points) -> None:
        self._block_frame, self._points = block_frame, points
        self._envelope.setList(points)
        self._envelope.play()
        # The far ear's delay must run empty before the voice stops.
        self.free_at = block_frame + round(points[-1][0] * SAMPLE_HZ) + 2 * _LONGEST_DELAY_FRAMES


class Synth:
    def __init__(self, bias: float = 0) -> None:
        """`bias` is added to every sample."""
        self.frame = 0
        """The first frame of the next block."""
        self._engine = Engine()
        self._tables = Tables()
        self._free = [_Voice() for _ in range(_VOICES)]
        self._busy: list[_Voice] = []
        self._booked: deque[_Booked] = deque()
        self._sounds_until = 0
        self._ambience = Ambience()
        sources = [voice.ears for voice in self._free] + [self._ambience.ears]
        self._output = _limited(pyo.Mix(sources, voices=2), bias)
        self._engine.listen_to(self._output[-1])

    def take(self, signal: Signal, offset: int = 0) -> None:
        """Act on a signal, `offset` frames into the next block."""
        if isinstance(signal, Bed):
            self._ambience.set(signal)
            return
        frame = self.frame + offset
        self._booked = deque(booked for booked in self._booked if booked.frame < frame)
        self._start_booked()
        for voice in self._busy:
            voice.fade(self.frame, offset / SAMPLE_HZ)
        self._sounds_until = min(self._sounds_until, frame + _FADE_FRAMES)
        if isinstance(signal, Play):
            # After the fade, so that two cues never sound together.
            start = max(frame, self._sounds_until)
            for note in sorted(signal.phrase.notes, key=lambda note: note.at_ms):
                self._booked.append(_Booked(start + note.at_ms * SAMPLE_HZ // 1000, note, signal))

    def block(self) -> bytes:
        if self._booked:
            self._start_booked()
        samples = self._engine.block()
        self.frame += BLOCK_FRAMES
        for voice in [voice for voice in self._busy if voice.free_at <= self.frame]:
            voice.stop()
            self._busy.remove(voice)
            self._free.append(voice)
        return samples

    def close(self) -> None:
        del self._free, self._busy, self._output, self._ambience, self._tables
        self._engine.close()

    def _start_booked(self) -> None:
        while self._booked and self._booked[0].frame < self.frame + BLOCK_FRAMES:
            frame, note, play = self._booked.popleft()
            level = amplitude(palette().level_dbfs + note.db) * play.gain
            start_s, length_s = (frame - self.frame) / SAMPLE_HZ, note.length_ms / 1000
            for wave, shape in self._layers(note):
                if self._free:
                    voice = self._free.pop()
                    self._busy.append(voice)
                    loud = wave._replace(gain=wave.gain * level)
                    points = _envelope(shape, start_s, length_s)
                    voice.start(
                        self.frame, loud, points, ears(note.column, play.output, play.width)
                    )
            end = frame + round(length_s * SAMPLE_HZ)
            self._sounds_until = max(self._sounds_until, end)

    def _layers(self, note: Note) -> list[tuple[Wave, Shape]]:
        if isinstance(note.source, Clip):
            return [(self._tables.clip(note.source), _FLAT)]
        layers = palette().instruments[note.source]
        return [(self._tables.layer(layer, note.hz), layer.shape) for layer in layers]


def _envelope(shape: Shape, start_s: float, length_s: float) -> Points:
    body_s = length_s - 2 * _FADE_S
    body = [(start_s + _FADE_S + share * body_s, level) for share, level in shape]
    return [(start_s, 0), *body, (start_s + length_s, 0)]


def _level_at(points: Points, at: float) -> float:
    for (t0, a), (t1, b) in pairwise(points):
        if t0 <= at < t1:
            return a + (b - a) * (at - t0) / (t1 - t0)
    return 0


def _limited(mix: "pyo.Mix", bias: float) -> list[object]:
    """pyo has no limiter. One gain for both ears, so that limiting moves nothing sideways."""
    sizes = pyo.Abs(mix)
    louder = pyo.Max(pyo.Sig(sizes[0]), comp=pyo.Sig(sizes[1]))
    peak = pyo.Follower2(louder, risetime=0.00001, falltime=0.1)
    gain = pyo.Div(CEILING, pyo.Max(peak, comp=CEILING))
    out = pyo.Clip(pyo.Sig(mix, mul=gain), -CEILING, CEILING, add=bias)
    # pyo silences an object that nothing refers to.
    return [mix, sizes, out]
