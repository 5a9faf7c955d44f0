"""The context and the narrator of a study, which save nothing and keep a trial to its senses."""

from collections.abc import Callable, Mapping
from typing import Any

from sonic_tetris.app.context import AppContext
from sonic_tetris.app.narrator import Narrator
from sonic_tetris.app.ports import Ports
from sonic_tetris.app.stack import StackStatus
from sonic_tetris.profile.model import Profile
from sonic_tetris.profile.saved import Choice
from sonic_tetris.sonic.phrase import Phrase, Play, Signal
from sonic_tetris.study.model import Presentation
from sonic_tetris.text import taking_part as words


class StudyNarrator(Narrator):
    presentation: Presentation | None = None
    """Of the game that has begun and not ended, whether or not it is paused."""

    @property
    def muted(self) -> bool:
        return self.presentation == "visual"

    def play(self, phrase: Phrase, volume: int = 100) -> None:
        if not self.muted:
            super().play(phrase, volume)

    def take(self, signal: Signal) -> None:
        """No cue goes into the history, where a pause would show it."""
        if not (self.presentation and isinstance(signal, Play) and signal.phrase.text):
            super().take(signal)
            return
        self._device.take(signal)
        text, shown = signal.phrase.text, self.presentation != "sonic"
        if signal.phrase.by_reader:
            self._speaker.speak(text)
        if shown:
            self.caption = text
        if shown and (signal.topic == "asked" or not self.composer.profile.braille.game):
            self.to_braille = text

    def _speak(self, text: str) -> None:
        if self.muted:
            self.caption = text
            self.show(text)
        else:
            super()._speak(text)


class StudyContext(AppContext):
    """It saves no settings, and refuses any change to them that `may_change` does not allow."""

    narrator: StudyNarrator
    follows_own_rate = False
    """The voice speaks at the rate that the study records."""

    def __init__(self, ports: Ports, stack: StackStatus, choice: Choice) -> None:
        narrator = StudyNarrator(ports, choice.profile())
        super().__init__(ports, narrator, stack, choice, saves_settings=False)
        self.between_games = choice
        self.may_change: Callable[[Mapping[str, Any]], bool] = lambda _: False

    def change(self, changes: Mapping[str, Any], afresh: bool = False) -> str:
        if not self.may_change(changes):
            return words.FIXED
        self.use(self.choice.changed(changes))
        self.between_games = self.choice
        return words.SCANNING_ON if "switches.count" in changes else ""

    @property
    def usable_profile(self) -> Profile:
        return self.profile
