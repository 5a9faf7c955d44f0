"""Screens that take turns with the screen reader: never a sound over speech, nor the reverse."""

from collections.abc import Callable, Sequence

from sonic_tetris.app.screen import Screen
from sonic_tetris.sonic.phrase import Bed, Phrase

Part = str | Phrase | Bed | Callable[[], object]

# The screen reader's time is only an estimate, and the sound that follows will cut it off.
_AFTER_SPEECH_MS = 500


class Recital(Screen):
    """Uses the screen's timer. Anything said, and Control, ends what is being played."""

    _bed_is_on = False
    _ends_at = 0

    @property
    def busy(self) -> bool:
        return super().busy or self.context.now < self._ends_at

    def recite(self, *parts: Part) -> None:
        """Say, play or call each part when the one before it has ended."""
        self.silence()
        self._carry_on(parts)

    def say(self, text: str) -> None:
        self.silence()
        super().say(text)

    def cancel_timer(self) -> None:
        super().cancel_timer()
        if self._bed_is_on:
            self._bed_is_on = False
            self.context.audio.take(Bed(0))

    def close(self) -> None:
        self.silence()

    def _carry_on(self, parts: Sequence[Part]) -> None:
        if not parts:
            self.cancel_timer()
            return
        part, narrator, length_ms = parts[0], self.context.narrator, 0
        if isinstance(part, Bed):
            self._bed_is_on = True
            self.context.audio.take(part)
        elif isinstance(part, str):
            narrator.say(part)
            length_ms = narrator.reading_ms(part) + _AFTER_SPEECH_MS
        elif isinstance(part, Phrase):
            if part.notes:
                narrator.silence()
            if part.notes or part.by_reader:
                narrator.play(part)
            length_ms = part.length_ms
        else:
            part()
        self._ends_at = self.context.now + length_ms
        if length_ms and (parts[1:] or self._bed_is_on):
            self.after(length_ms, lambda: self._carry_on(parts[1:]))
        else:
            self._carry_on(parts[1:])
