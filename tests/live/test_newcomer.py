"""From an empty home, going only by what speech-dispatcher was told."""

import re
import signal

import pytest

from tests.services import wait_until

pytestmark = pytest.mark.live

X_NAMES = {"Enter": "Return", "Space": "space"}


class Newcomer:
    def __init__(self, computer, *arguments):
        self._computer = computer
        self.heard = self._after(lambda: computer.start(*arguments))

    def press(self, key):
        self.heard = self._after(lambda: self._computer.desktop.tap(X_NAMES.get(key, key)))
        return self.heard

    def obey(self, until, pattern):
        """Press the last key that each text names, until one says `until`."""
        for _ in range(20):
            if until in self.heard:
                return
            self.press(re.findall(pattern, self.heard)[-1])
        pytest.fail(f"Never told {until!r}: {self._computer.speech.said()}")

    def find(self, label):
        for _ in range(15):
            if re.search(rf"(^|\. ){label}[^.]*, \d+ of \d+\.?$", self.heard):
                return self.heard
            self.press("Down")
        return pytest.fail(f"No {label}: {self._computer.speech.said()}")

    def choose(self, *labels):
        for label in labels:
            self.find(label)
            self.press("Enter")

    def _after(self, act):
        said = self._computer.speech.said
        count = len(said())
        act()
        return wait_until(lambda: said()[count:], 30, "speech")[-1]


def test_setup_the_first_lesson_and_a_setting_that_survives_a_restart(computer):
    me = Newcomer(computer)
    me.obey(until="Main menu", pattern=r"[Pp]ress (Enter)")
    assert "Tutorial" in me.heard
    me.choose("Tutorial")
    me.press("Enter")
    me.obey(until="Lesson done", pattern=r"press (\w+)")
    while "Main menu" not in me.heard:
        me.press("Escape")
    me.choose("Settings", "Sound")
    me.find("Stereo width: 100 percent")
    assert me.press("Left").startswith("90 percent")
    computer.stop()

    me = Newcomer(computer)
    assert "Main menu" in me.heard
    me.choose("Tutorial")
    assert me.find("The well, done")
    me.press("Escape")
    me.choose("Settings", "Sound")
    assert me.find("Stereo width: 90 percent")


def test_a_game_that_is_killed_carries_on(computer):
    me = Newcomer(computer, "play", "--seed", 0)
    computer.desktop.tap("1", "a", "a")
    piece = computer.speech.wait_for("rows to fall")
    assert "column 1" in piece
    computer.process.send_signal(signal.SIGKILL)
    computer.process.wait()

    me = Newcomer(computer)
    me.press("Escape")
    me.choose("Carry on")
    computer.desktop.tap("a", "a")
    wait_until(lambda: computer.speech.said().count(piece) == 2, 20, "the same piece")
