import threading

import pytest

from sonic_tetris.platforms.desktop.speech import turns
from sonic_tetris.platforms.desktop.speech.speaker import Speaker


@pytest.fixture
def timing(monkeypatch):
    """Sets the speaker's times. By default a busy machine never passes for a stalled output."""

    def set_times(**times):
        for name, seconds in times.items():
            monkeypatch.setattr(turns, name, seconds)

    set_times(STALL_S=60, LAST_CHANCE_S=60, FIRST_OPENING_S=60, ABANDON_S=60, CLOSE_S=10)
    set_times(RETRY_S=0.02, LONGEST_RETRY_S=0.1)
    return set_times


@pytest.fixture
def new_speaker(timing):
    speakers = []

    def make(rate_wpm=300):
        speakers.append(Speaker(rate_wpm))
        return speakers[-1]

    yield make
    for speaker in speakers:
        speaker.close()
    for thread in threading.enumerate():
        if thread.name.startswith("speech: "):
            thread.join(1)
