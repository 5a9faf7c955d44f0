"""An ear with a person's limits: noise, a frame every 10 ms, and a band for every semitone."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

SAMPLE_HZ = 44100
FRAME_MS = 10
HOP = SAMPLE_HZ * FRAME_MS // 1000
WINDOW = 2 * HOP
"""A Hann window of 20 ms, which is 10 ms wide at half its height."""
CENTRES_HZ = 220 * 2 ** (np.arange(-3, 65) / 12)

_FFT = 2048
_NOISE_FRAMES = 1 << 19
_LOUDNESS_EXPONENT = 0.3
# Low bands are narrower than the window can resolve, so several tell of the same thing.
_WEIGHTS = np.minimum(1, CENTRES_HZ / 2000).astype(np.float32) ** np.float32(0.8)


def as_floats(frames: bytes) -> Floats:
    """From 16-bit stereo."""
    return np.frombuffer(frames, np.int16).reshape(-1, 2).astype(np.float32) / np.float32(32768)


def bands(samples: Floats) -> Floats:
    """Power by frame, ear and band. Frame n is centred on sample (n + 1) * HOP.

    Phase is thrown away, and with it the delay between the ears.
    """
    if len(samples) < WINDOW:
        return np.zeros((0, 2, len(CENTRES_HZ)), np.float32)
    frames = np.lib.stride_tricks.sliding_window_view(samples, WINDOW, axis=0)[::HOP]
    window, filters = _bank()
    spectra = np.fft.rfft(frames * window, _FFT)[..., : len(filters)]
    power: Floats = (spectra.real**2 + spectra.imag**2).astype(np.float32) @ filters
    return power


def loudness(power: Floats) -> Floats:
    """Of both ears together, so that a sound is the same wherever it is."""
    compressed: Floats = power.sum(axis=-2) ** np.float32(_LOUDNESS_EXPONENT) * _WEIGHTS
    return compressed


class Ear:
    """Turns samples into frames of band levels, after adding pink noise of `noise_dbfs`."""

    def __init__(self, noise_dbfs: float, seed: int = 0) -> None:
        self._gain = np.float32(10 ** (noise_dbfs / 20))
        self._at = int(np.random.default_rng(seed).integers(_NOISE_FRAMES))
        self._left_over = np.zeros((0, 2), np.float32)
        self.floor: Floats = _pink_bands() * np.float32(10 ** (noise_dbfs / 10))
        """The noise's mean power, by ear and band."""

    def hear(self, samples: Floats) -> Floats:
        noise = _pink().take(np.arange(self._at, self._at + len(samples)), axis=0, mode="wrap")
        self._at = (self._at + len(samples)) % _NOISE_FRAMES
        heard = np.concatenate([self._left_over, samples + noise * self._gain])
        power = bands(heard)
        self._left_over = heard[len(power) * HOP :]
        return power


@cache
def _bank() -> tuple[Floats, Floats]:
    hz = np.fft.rfftfreq(_FFT, 1 / SAMPLE_HZ)
    hz = hz[hz < CENTRES_HZ[-1] * 2 ** (1 / 12)]
    # A band narrower than the transform's own steps is read between two of them.
    widths = np.maximum(CENTRES_HZ * (2 ** (1 / 12) - 1), hz[1])
    filters = np.maximum(0, 1 - np.abs(hz[:, None] - CENTRES_HZ) / widths)
    window = np.hanning(WINDOW)
    return (window / window.sum()).astype(np.float32), filters.astype(np.float32)


@cache
def _pink() -> Floats:
    """RMS 1, with equal power in every octave that the ear hears."""
    hz = np.fft.rfftfreq(_NOISE_FRAMES, 1 / SAMPLE_HZ)
    slope = ((hz >= CENTRES_HZ[0]) & (hz <= CENTRES_HZ[-1])) / np.sqrt(np.maximum(hz, 1))
    white = np.random.default_rng(0).standard_normal((_NOISE_FRAMES, 2))
    noise = np.fft.irfft(np.fft.rfft(white, axis=0) * slope[:, None], axis=0)
    pink: Floats = (noise / noise.std()).astype(np.float32)
    return pink


@cache
def _pink_bands() -> Floats:
    mean: Floats = bands(_pink()).mean(axis=0)
    return mean
