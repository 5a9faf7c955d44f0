"""Measurements on rendered or recorded samples."""

import numpy as np

HZ = 44100


def between(samples, start_ms, end_ms):
    return samples[round(start_ms * HZ / 1000) : round(end_ms * HZ / 1000)]


def db(samples):
    return 10 * np.log10(np.mean(samples**2) + 1e-20)


def is_heard(samples):
    """Holds more than the wave that keeps a live device awake."""
    return np.abs(samples).max(initial=0) > 0.0006


def rightness_db(samples):
    return db(samples[:, 1]) - db(samples[:, 0])


def right_leads_by(samples):
    """In frames."""
    lags = np.arange(-40, 41)
    return lags[np.argmax([np.dot(samples[:, 0], np.roll(samples[:, 1], lag)) for lag in lags])]


def spectrum(samples):
    """Power in bins of 1 Hz."""
    louder = samples[:, np.argmax(np.sum(samples**2, axis=0))]
    return np.abs(np.fft.rfft(louder * np.hanning(len(louder)), HZ)) ** 2


def pitch_hz(samples):
    return int(np.argmax(spectrum(samples)))


def noise_db(samples):
    """The power that lies between the harmonics, against all of it."""
    power, hz = spectrum(samples), pitch_hz(samples)
    distance = np.abs((np.arange(len(power)) + hz / 2) % hz - hz / 2)
    return 10 * np.log10(power[distance > hz / 3].sum() / power.sum())


def loudness_lufs(samples):
    """Integrated loudness by ITU-R BS.1770, with its K-weighting applied in frequency."""
    z = np.exp(-2j * np.pi * np.fft.rfftfreq(len(samples), 1 / HZ) / 48000)
    shelf = np.polyval([1.19839281, -2.69169619, 1.53512486], z)
    shelf /= np.polyval([0.73248077, -1.69065929, 1], z)
    high_pass = np.polyval([1, -2, 1], z) / np.polyval([0.99007225, -1.99004745, 1], z)
    weighted = np.fft.irfft(np.fft.rfft(samples, axis=0) * (shelf * high_pass)[:, None], axis=0)
    tenths = (weighted[: len(weighted) // 4410 * 4410] ** 2).sum(1).reshape(-1, 4410).mean(1)
    blocks = np.convolve(tenths, np.ones(4) / 4, "valid")
    blocks = blocks[blocks > 10 ** (-6.93)]
    return -0.691 + 10 * np.log10(blocks[blocks > blocks.mean() / 10].mean())
