"""Drivers for VoiceOver and the system voice of macOS."""

import time

from sonic_tetris.speech.driver import Driver, Unavailable, without_commands
from sonic_tetris.words import voices


class VoiceOver(Driver):
    def examine(self) -> bool:
        # A running VoiceOver refuses AppleScript until the player allows it.
        if not self.is_active():
            return False
        try:
            self.silence()
        except Exception as error:
            raise Unavailable(voices.ALLOW_VOICEOVER) from error
        return True

    def speak(self, text: str, rate_wpm: int) -> None:
        # The library ignores `interrupt`.
        self.output.silence()
        self.output.speak(without_commands(text))

    def silence(self) -> None:
        # Any command would start a VoiceOver that the player has just quit.
        if self.is_active():
            self.output.silence()


class MacVoice(Driver):
    def is_active(self) -> bool:
        # The library only checks that this is a Mac.
        return self.output.synth is not None

    def speak(self, text: str, rate_wpm: int) -> None:
        self.output.synth.setRate_(float(rate_wpm))
        if not self.output.speak(without_commands(text), interrupt=True):
            raise OSError("The system voice did not start")

    def finish(self, wait_s: float) -> None:
        deadline = time.monotonic() + wait_s
        while self.output.synth.isSpeaking() and time.monotonic() < deadline:
            time.sleep(0.05)
