"""The tasks that speed up until the player misses."""

import random
from dataclasses import replace

import pygame

from sonic_tetris.app.context import AppContext
from sonic_tetris.app.screens.calibration.task import (
    PATIENCE_MS,
    SETTLE_MS,
    SPACE,
    Report,
    Task,
    bell,
    knock,
)
from sonic_tetris.sonic.composer import Composer, joined
from sonic_tetris.sonic.phrase import Phrase
from sonic_tetris.text import calibration as words
from sonic_tetris.text.sentences import sentences
from sonic_tetris.timing.calibration_tasks import (
    NOTE_GAPS_MS,
    REPEAT_STEPS_MS,
    Measured,
    SpeedStaircase,
)

_TARGET = 5
_OVERRUN = 4
_MOST_DROPS = 4
_NOTES = 4
_NUMBERS = {first + n: n for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1) for n in range(_NOTES)}


class HoldTask(Task):
    """On Space, since JAWS turns a held arrow into taps. Each hold is a trial of its own."""

    def __init__(self, context: AppContext, measured: Measured, report: Report) -> None:
        super().__init__(context, words.HOLDING, words.HOLDING_HOW, measured, report)
        self._stairs = SpeedStaircase(REPEAT_STEPS_MS, REPEAT_STEPS_MS.index(380), 10)
        self._steps = 0
        self._drops = 0

    def game_key(self, scancode: int, down: bool) -> bool:
        if scancode == SPACE and down and not self._going:
            self._start()
        return super().game_key(scancode, down) or scancode == SPACE

    def press(self, command: str) -> None:
        if command == "N":
            self._conclude(None)
        else:
            super().press(command)

    def _trial(self) -> None:
        self._steps = 0
        self.shown = words.TRIAL.format(number=len(self._stairs.results) + 1)
        self._step()

    def _step(self) -> None:
        self._steps += 1
        self._play(bell() if self._steps == _TARGET else knock())
        last = self._steps == _TARGET + _OVERRUN
        self.after(self._stairs.ms, self._judge if last else self._step)

    def _stroke(self, scancode: int, at: int, length_ms: int) -> None:
        if scancode != SPACE:
            return
        if length_ms < self._measured.dwell_ms:
            self.tell(words.HOLD_AGAIN[-1] if self._stairs.results else words.KEEP_HOLDING)
        elif self._steps >= _TARGET - 1:
            self._judge()
        else:
            self._drops += 1
            if self._drops == _MOST_DROPS:
                self._conclude(None)
            else:
                self.tell(words.KEEP_HOLDING)

    def _judge(self) -> None:
        self._drops = 0
        self._stairs.record(self._steps == _TARGET)
        if self._stairs.done:
            self._conclude(self._stairs.comfortable_ms)
        else:
            self.tell(words.HOLD_AGAIN[(self._steps > _TARGET) - (self._steps < _TARGET)])

    def _conclude(self, step_ms: int | None) -> None:
        result = words.HOLDING_RESULT.format(time=words.time(step_ms)) if step_ms else ""
        measured = replace(self._measured, step_ms=step_ms, cannot_hold=step_ms is None)
        self._finish(measured, result or words.NO_HOLDING)


class PhraseTask(Task):
    """Finding the gap in a fit, which is what a player listens for most."""

    def __init__(self, context: AppContext, measured: Measured, report: Report) -> None:
        super().__init__(context, words.PHRASES, words.PHRASES_HOW, measured, report)
        self._stairs = SpeedStaircase(NOTE_GAPS_MS, NOTE_GAPS_MS.index(180), 14)
        self._asking: tuple[Phrase, int] | None = None

    def _trial(self) -> None:
        self._asking = None
        self.after(SETTLE_MS // 2, self._ask)

    def _ask(self) -> None:
        profile = self.context.profile
        sound = replace(profile.sound, note_gap_ms=self._stairs.ms)
        note = Composer(replace(profile, sound=sound)).note
        rough = random.randrange(_NOTES)
        notes = (note("fit", random.randint(2, 5), 3 + n, n == rough) for n in range(_NOTES))
        self._asking = joined(notes), rough
        self.shown = words.TRIAL.format(number=len(self._stairs.results) + 1)
        self._again()

    def _again(self) -> None:
        assert self._asking
        self._play(self._asking[0])
        self.after(2 * PATIENCE_MS, lambda: self.tell(sentences(words.NO_PRESS, self.how)))

    def _stroke(self, scancode: int, at: int, length_ms: int) -> None:
        if not self._asking or length_ms < self._measured.dwell_ms:
            return
        if scancode == SPACE:
            self._again()
        elif scancode in _NUMBERS:
            (_, rough), self._asking = self._asking, None
            self._stairs.record(_NUMBERS[scancode] == rough)
            self.shown = words.YES if _NUMBERS[scancode] == rough else words.NO
            self.shown = self.shown.format(number=rough + 1)
            narrator = self.context.narrator
            narrator.silence()
            narrator.say(self.shown)
            then = self._conclude if self._stairs.done else self._ask
            self.after(narrator.reading_ms(self.shown) + SETTLE_MS // 2, then)

    def _conclude(self) -> None:
        gap_ms = self._stairs.comfortable_ms
        result = words.PHRASES_RESULT.format(time=words.time(gap_ms)) if gap_ms else ""
        self._finish(replace(self._measured, note_gap_ms=gap_ms), result or words.PHRASES_UNCLEAR)
