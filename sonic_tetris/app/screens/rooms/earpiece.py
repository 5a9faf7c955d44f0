"""Where a match's cues go. A match never pauses, so they must keep out of the way of menus."""

from sonic_tetris.app.context import AppContext
from sonic_tetris.sonic.phrase import Bed, Cut, Play, Second, Signal
from sonic_tetris.text import lobby as words


class Earpiece:
    """Under a menu only the bed and wordless events are heard, and the screen reader is left be."""

    def __init__(self, context: AppContext) -> None:
        self._context = context

    @property
    def caption(self) -> str:
        return self._context.narrator.caption

    def take(self, signal: Signal) -> None:
        screens = self._context.screens
        if screens and screens[-1].running:
            self._pass_on(signal)
        elif isinstance(signal, Bed) or _is_wordless_event(signal):
            self._sound(signal)

    def _pass_on(self, signal: Signal) -> None:
        self._context.narrator.take(signal)

    def _sound(self, signal: Signal) -> None:
        self._context.audio.take(signal)


class WatchersEarpiece(Earpiece):
    """The keys of whoever is being watched must not cut off what the watcher is told."""

    held_until = 0

    def say(self, text: str) -> None:
        narrator = self._context.narrator
        narrator.silence()
        narrator.say(text)
        self.held_until = self._context.now + narrator.reading_ms(text)

    def _pass_on(self, signal: Signal) -> None:
        now = self._context.now
        if now >= self.held_until or isinstance(signal, Bed):
            super()._pass_on(signal)
            if isinstance(signal, Play) and signal.topic == "asked":
                self.held_until = now + signal.phrase.length_ms


class OneEar(Earpiece):
    """One of two at a computer. They share the screen reader, which says whom it is answering."""

    def __init__(self, context: AppContext, side: str) -> None:
        super().__init__(context)
        self.for_both = ""
        """A text that needs no name."""
        self._side = side
        self._caption = ""
        self._said: str | None = None

    @property
    def caption(self) -> str:
        return self._caption

    def _pass_on(self, signal: Signal) -> None:
        narrator = self._context.narrator
        self._sound(signal)
        if isinstance(signal, Cut):
            if self._said == narrator.caption:
                narrator.stop_speech()
            self._caption, self._said = "", None
        elif isinstance(signal, Play) and (text := signal.phrase.text or signal.phrase.reason):
            self._caption = text
            if signal.phrase.by_reader:
                named = words.FROM_SIDE.format(name=words.SIDES[self._side], text=text)
                self._said = text if text == self.for_both else named
                narrator.say(self._said)

    def _sound(self, signal: Signal) -> None:
        self._context.audio.take(Second(signal) if self._side == "right" else signal)


def _is_wordless_event(signal: Signal) -> bool:
    return isinstance(signal, Play) and signal.channel == "event" and not signal.phrase.text
