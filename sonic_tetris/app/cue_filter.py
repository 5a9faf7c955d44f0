"""Decides which of a game's cues are heard, and how, when the game is not all that is going on."""

from dataclasses import dataclass

from sonic_tetris.app.context import AppContext
from sonic_tetris.sonic.phrase import Bed, Cut, Play, Second, Signal
from sonic_tetris.study.model import Presentation
from sonic_tetris.text import lobby as words


@dataclass
class CueFilter:
    """Passes a session's cues to the narrator, or holds them back. `take` gets each one.

    A match never pauses, so under a menu only its bed and its wordless events get through.
    """

    context: AppContext
    side: str = ""
    """`left` or `right`, for one of two players at one computer."""
    watching: bool = False
    """The keys are someone else's, and must not cut off an answer to the listener's question."""
    paused: bool = False
    """A replay stands still. It answers questions, with no bed."""
    presentation: Presentation | None = None
    """For a study's trial."""

    def __post_init__(self) -> None:
        self.held_until = 0
        """Only the bed gets through before this, because the listener is being told something."""
        self.for_both = ""
        """A text that is for both sides, and so needs no name."""
        self._caption = ""
        self._said: str | None = None

    @property
    def caption(self) -> str:
        return self._caption if self.side else self.context.narrator.caption

    def take(self, signal: Signal) -> None:
        context, is_bed = self.context, isinstance(signal, Bed)
        if self.presentation:
            self._in_a_trial(signal)
        elif self.paused:
            if not is_bed:
                context.narrator.take(signal)
        elif not context.stack.activity.running:
            if is_bed or _is_wordless_event(signal):
                self._sound(signal)
        elif self.side:
            self._in_one_ear(signal)
        elif is_bed or context.now >= self.held_until:
            context.narrator.take(signal)
            if self.watching and isinstance(signal, Play) and signal.topic == "asked":
                self.held_until = context.now + signal.phrase.length_ms

    def say_over(self, text: str) -> None:
        """Speak while the game goes on, and hold its cues back meanwhile."""
        narrator = self.context.narrator
        narrator.silence()
        narrator.say(text)
        self.held_until = self.context.now + narrator.reading_ms(text)

    def _in_a_trial(self, signal: Signal) -> None:
        """No cue goes into the history, where a pause would show it."""
        narrator = self.context.narrator
        if not (isinstance(signal, Play) and (text := signal.phrase.text)):
            narrator.take(signal)
            return
        self._sound(signal)
        if signal.phrase.by_reader:
            self.context.ports.speech.speak(text)
        if self.presentation != "sonic":
            narrator.show_cue(text, signal.topic)

    def _in_one_ear(self, signal: Signal) -> None:
        """The two share the screen reader, which says whom it is answering."""
        narrator = self.context.narrator
        self._sound(signal)
        if isinstance(signal, Cut):
            if self._said == narrator.caption:
                narrator.stop_speech()
            self._caption, self._said = "", None
        elif isinstance(signal, Play) and (text := signal.phrase.text or signal.phrase.reason):
            self._caption = text
            if signal.phrase.by_reader:
                named = words.FROM_SIDE.format(name=words.SIDES[self.side], text=text)
                self._said = text if text == self.for_both else named
                narrator.say(self._said)

    def _sound(self, signal: Signal) -> None:
        self.context.audio.take(Second(signal) if self.side == "right" else signal)


def _is_wordless_event(signal: Signal) -> bool:
    return isinstance(signal, Play) and signal.channel == "event" and not signal.phrase.text
