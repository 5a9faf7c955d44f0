"""One lesson being played: it sets a task, lets the game answer the key, then has its say."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace

import pygame

from sonic_tetris.app.buttons import Button, button, named
from sonic_tetris.app.context import AppContext
from sonic_tetris.app.control_names import control_names
from sonic_tetris.app.input import keys
from sonic_tetris.app.screen import Screen
from sonic_tetris.app.screens.learning.lesson_keys import LessonKeys
from sonic_tetris.app.screens.learning.lesson_text import StepText
from sonic_tetris.app.screens.play import game_help
from sonic_tetris.app.screens.play.run_screen import RunScreen
from sonic_tetris.core.game import Position
from sonic_tetris.modes.setup import Setup
from sonic_tetris.modes.table import MODES
from sonic_tetris.session.lesson import Lesson, LessonStep, lesson_profile, placeholders
from sonic_tetris.session.lesson_judge import MET, Deed, facts, verdict
from sonic_tetris.session.log import Entry
from sonic_tetris.session.run import Run, agree
from sonic_tetris.text import access
from sonic_tetris.text import tutorial as words
from sonic_tetris.text.sentences import sentences
from sonic_tetris.timing.controls import COLUMNS, CONTROLS, GAME_KEYS, QUESTIONS
from sonic_tetris.visual.lesson_view import draw_lesson

REMINDER_MS = 30_000


@dataclass(frozen=True)
class _Owed:
    """What the lesson does as soon as the game's own cues have ended."""

    act: Callable[[], None]
    is_hint: bool = False
    """It changes nothing, so the next key may make it stale."""


class LessonScreen(RunScreen):
    """`completed` is called on the last key. It saves, and returns the screen that follows."""

    def __init__(
        self, context: AppContext, lesson: Lesson, number: int, completed: Callable[[], Screen]
    ) -> None:
        self.context = context
        self._lesson = lesson
        self._number = number
        self._completed = completed
        self._index = 0
        self._hint = ""
        self._owed: _Owed | None = None
        self._spun = False
        self._remind_at: int | None = None
        self._keys = LessonKeys(context.held)
        assert self._step.position
        self._start = self._step.position
        """Where a try at this step begins."""
        super().__init__(context, self._run(self._start))
        self._start = self._here()

    def enter(self, notice: str) -> None:
        self.session.renegotiate(lesson_profile(self.context.usable_profile, self._lesson))
        # The first lesson is where a newcomer learns the way out.
        is_first = self._number == 1 and not self._begun
        ways_out = words.WAYS_OUT.get(self.context.input, "") if is_first else ""
        self._go()
        self._expect_a_key()
        self._retell(sentences(notice, self._text.heading, ways_out))

    def interrupt(self, notice: str) -> None:
        """Nothing can be lost, so there is no pause menu, only quiet until the player is back."""
        self._pause()
        if notice:
            self.enter(notice)

    def command_for(self, key: KeyInput) -> str | None:
        return keys.control_of(self.context.profile, key.code) or super().command_for(key)

    @property
    def plays(self) -> bool:
        return True

    @property
    def buttons(self) -> Sequence[Button]:
        """What this step allows."""
        step = self._step
        columns = [key for key in step.keys if key in COLUMNS]
        asked = [name for name in placeholders(step.do) if name in QUESTIONS]
        own = named(*dict.fromkeys(key for key in (*step.keys, *asked) if key not in COLUMNS))
        if len(columns) == 1:
            own.append(button(columns[0], control_names(self.context)[columns[0]]))
        elif columns:
            own.append(button("column", opens=named(*columns)))
        return [*own, button("choose", access.AGAIN), button("back")]

    @property
    def situation(self) -> Hashable:
        return self.session, self._index

    @property
    def busy(self) -> bool:
        return super().busy or self._owed is not None

    def press(self, command: str) -> None:
        self._expect_a_key()
        if command == "choose" and (unbound := self._text.unbound):
            command = unbound
        if not self.running:
            self.enter("")
        elif command == "help":
            self._retell(self._text.where)
        elif command == "choose":
            self._retell("")
        elif command in game_help.STACK_QUESTIONS:
            game_help.obey(self.context, self.session, self.t, command)
        elif self._owed and not self._owed.is_hint:
            if command in CONTROLS and command not in GAME_KEYS:
                self.session.key(self.t, "tap", command)
            else:
                # One tap too many must not be judged by a task that has not been heard yet.
                self._pay()
        elif command not in CONTROLS:
            self._refuse("idle_key", command)
        elif command in GAME_KEYS and command not in self._step.keys:
            self._refuse("wrong_key", command)
        else:
            self._keys.pressed(command, self.context.now, agree(self.context.profile, 1))
            self._play(command)

    def tick(self) -> None:
        super().tick()
        if not self.running:
            return
        self._play_held_keys()
        if self._owed and self.session.idle:
            self._pay()
        elif self._remind_at and not self.session.idle:
            self._expect_a_key()
        elif self._remind_at and self._remind_at <= self.context.now:
            self._remind_at = None
            self.say(self._text.task)

    @property
    def deadline(self) -> int | None:
        times = (super().deadline, self._keys.repeat_at if self.running else None)
        return min((t for t in times if t is not None), default=None)

    def obey_held_keys(self) -> None:
        """Here they wait until the task has been said."""

    def escape(self) -> None:
        self.context.back()

    def steer(self, control: str, source: Hashable, down: bool) -> bool:
        """Game keys come as commands, so that a wrong one is caught before it acts."""
        return False

    def silence(self) -> None:
        self._remind_at = None
        if self._owed and self._owed.is_hint:
            self._owed = None
        super().silence()

    def finished(self, notice: str) -> None:
        self._deal(self._start)
        self._owed = None
        self._retell(notice)

    def close(self) -> None:
        self.session.advance(self.t)
        self.session.stop()
        self.stop_clock()

    @property
    def looks(self) -> Hashable:
        return self.session, self._index, self._hint, self.context.narrator.caption, super().looks

    @property
    def story(self) -> Hashable:
        return self._index, self._hint

    def draw(self, surface: pygame.Surface) -> None:
        caption, task = self.context.narrator.caption, self._text.task
        answer = "" if task in caption or (self._hint and self._hint in caption) else caption
        texts = [
            (self._text.progress, "faint"),
            (self._hint or self._text.explanation, "plain"),
            (task, "strong"),
            (answer, "faint"),
        ]
        view, display = self.context.animation, self.context.profile.display
        self.sheets = draw_lesson(surface, view, self.session.snapshot, display, texts, self.sheet)

    # Judging

    def _play_held_keys(self) -> None:
        """A held key stops at a wall, and as soon as the lesson has something to say."""
        if not self.context.held:
            self._keys.stop()
            return
        now, agreement = self.context.now, agree(self.context.profile, 1)
        has_heard_task = self.session.idle and not self._owed
        if has_heard_task and (early := self._keys.early(self._step.keys, now, agreement)):
            self.press(early)
        while not self._owed and (control := self._keys.repeat(now, agreement)):
            before = self.session.game.piece
            self._play(control)
            if self.session.game.piece == before:
                self._keys.stop()
        if self._owed:
            self._keys.stop()

    def _play(self, control: str) -> None:
        game, step, start = self.session.game, self._step, self._start.piece
        board, before = game.board, game.piece
        assert before
        assert start
        self._owed, self._spun = None, False
        self.session.key(self.t, "tap", control)
        if self.session.snapshot.confirming:
            return
        deed = Deed(control, board, before, game.piece, self._spun)
        kind = verdict(step, start, deed)
        if kind == MET and step is self._lesson.steps[-1]:
            following = self._completed()
            self._owed = _Owed(lambda: self.context.replace(following))
        elif kind == MET:
            self._owed = _Owed(self._next_step)
        elif kind:
            hint = self._text.hint(kind, **facts(step.goal, start, deed))
            locked = game.piece is None
            act = self._try_again if locked else self._give_hint
            self._owed = _Owed(lambda: act(hint), is_hint=not locked)

    def _refuse(self, kind: str, control: str) -> None:
        self._owed = None
        self._keys.spend(control)
        self._give_hint(self._text.refusal(kind, control), self._text.task)

    def _note(self, entry: Entry) -> None:
        if entry["event"] == "lock":
            self._spun = entry["spin"] != "none"

    # Going on

    def _pay(self) -> None:
        owed, self._owed = self._owed, None
        if owed:
            owed.act()

    def _next_step(self) -> None:
        self._index += 1
        if self._step.position or self.session.game.piece is None:
            self._deal(self._step.position or self._here())
        self._start = self._here()
        self._retell("")

    def _try_again(self, hint: str) -> None:
        self._deal(self._start)
        self._give_hint(hint, words.AGAIN, self._text.task)

    def _deal(self, position: Position) -> None:
        self.close()
        self.session = self._run(position)
        self.start_clock()

    def _run(self, position: Position) -> Run:
        profile = lesson_profile(self.context.usable_profile, self._lesson)
        outlets = replace(self.context.outlets, log=self._note)
        return Run(Setup(MODES["marathon"], 0, position), profile, outlets)

    def _here(self) -> Position:
        game = self.session.game
        return Position(game.board, game.next, game.hold, game.piece)

    # Speaking

    def _retell(self, opening: str) -> None:
        """Say the step in full, after catching up with one that has been met or failed."""
        if self._owed and not self._owed.is_hint:
            self._pay()
            if not opening or self.context.top is not self:
                return
        self._owed, self._hint = None, ""
        self._keys.task_set()
        self.say(sentences(opening, self._text.explanation, self._text.task))

    def _expect_a_key(self) -> None:
        """After a long quiet the task is said once more, unless a scan is offering it anyway."""
        scans = self.context.input == "switches"
        self._remind_at = None if scans else self.context.now + REMINDER_MS

    def _give_hint(self, hint: str, *more: str) -> None:
        self._hint = hint
        self._keys.task_set()
        self.say(sentences(hint, *more))

    @property
    def _step(self) -> LessonStep:
        return self._lesson.steps[self._index]

    @property
    def _text(self) -> StepText:
        return StepText(self.context, self._lesson, self._number, self._index)
