"""Leads a participant from task to task."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from sonic_tetris.app.screen import Screen
from sonic_tetris.app.screens.study.context import StudyContext
from sonic_tetris.app.screens.study.menus import TaskMenu
from sonic_tetris.app.screens.study.own_check import OwnCheck
from sonic_tetris.app.screens.study.pages import ConsentPage, NoticePage, RestPage
from sonic_tetris.app.screens.study.questions import question_page
from sonic_tetris.app.screens.study.trial import TrialScreen
from sonic_tetris.app.screens.study.trial_pages import OverPage, ReadyPage
from sonic_tetris.app.storage.study_saver import Store
from sonic_tetris.study.course import Consent, Debrief, Notice, Question, Rest, Task, Trial
from sonic_tetris.study.opening import Saved
from sonic_tetris.text import taking_part as words
from sonic_tetris.text.study import THE_END


class Guide:
    """A task's screen is the bottom of the stack, so when there is none the study has stopped."""

    def __init__(self, context: StudyContext, store: Store) -> None:
        self._context, self._store = context, store
        self._tasks = store.sitting.tasks()
        self._met: set[tuple[type, str]] = set()

    def begin(self, notice: str, saved: Saved | None) -> None:
        """With the participant's check of volume, ears and motion."""
        allowed = self._store.sitting.protocol.access
        OwnCheck(self._context, allowed, saved, self._checked).start(notice)

    def _checked(self, notice: str) -> None:
        self._context.may_change = self._take_scan
        with self._store.adding() as sitting:
            sitting.use_settings(self._context.between_games.changes)
            sitting.keep_settings()
        self.next(notice)

    def _take_scan(self, changes: Mapping[str, Any]) -> bool:
        """Someone with one switch may have pressed it through the check before holding it."""
        sitting = self._store.sitting
        if sitting.has_stored or set(changes) != {"switches.count"}:
            return False
        sitting.use_settings(self._context.between_games.changed(changes).changes)
        return True

    def next(self, notice: str = "") -> None:
        self._context.quit()
        if (task := next(self._tasks, None)) is None:
            return
        if isinstance(screen := self._screen(task), TaskMenu):
            kind = (type(screen), self._context.input)
            screen.is_familiar = kind in self._met
            self._met.add(kind)
        self._context.push(screen, notice)

    def _screen(self, task: Task) -> Screen:
        context, sitting = self._context, self._store.sitting
        match task:
            case Consent():
                return ConsentPage(context, task, self._agree, self._refuse)
            case Debrief():
                return NoticePage(context, Notice(THE_END, task.text), self._debriefed)
            case Notice():
                return NoticePage(context, task, self.next)
            case Rest():
                with self._store.adding():
                    taken_ms = sitting.begin_rest()
                rested = partial(self._rested, task, context.now - taken_ms)
                return RestPage(context, task, taken_ms, rested)
            case Question():
                return question_page(context, task, partial(self._answer, task, context.exact_ms()))
            case Trial():
                profile, start = sitting.choice(task).profile(), partial(self._play, task)
                return ReadyPage(context, task, len(sitting.order), profile, start)

    def _agree(self) -> None:
        with self._store.adding() as sitting:
            sitting.consent()
        self.next()

    def _refuse(self) -> None:
        with self._store.adding() as sitting:
            sitting.refuse_consent()
        self._context.quit()

    def _rested(self, rest: Rest, began_at: int) -> None:
        with self._store.adding() as sitting:
            sitting.end_rest(rest, self._context.now - began_at)
        self.next()

    def _debriefed(self) -> None:
        with self._store.adding() as sitting:
            sitting.debriefed()
        self.next()

    def _answer(self, question: Question, asked_at: float, answer: str | None) -> None:
        seconds = (self._context.exact_ms() - asked_at) / 1000
        with self._store.adding() as sitting:
            sitting.answer(question, answer, seconds)
        if answer is None:
            self.next(words.SKIPPED)
        else:
            picked = words.ANSWERED.format(answer=answer.rstrip("."))
            self.next(picked if question.item.answers else words.SAVED)

    def _play(self, trial: Trial) -> None:
        self._context.replace(TrialScreen(self._context, self._store, trial, self._played))

    def _played(self, notice: str) -> None:
        # Not before the game has closed, which gives the pages their own settings back.
        self._context.quit()
        self._context.push(OverPage(self._context, self.next), notice)
