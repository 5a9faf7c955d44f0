"""How a study opens: the participant sets their volume, ears and motion, as in the game's setup."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from sonic_tetris.app.screen import Action, Open, Replace, Screen
from sonic_tetris.app.screens.menu import Item
from sonic_tetris.app.screens.setup.pages import SetupQuestion, StepExits, large_hint
from sonic_tetris.app.screens.setup.sound_steps import ears_step, volume_step
from sonic_tetris.app.screens.study.context import StudyContext
from sonic_tetris.app.screens.study.menus import stop_menu
from sonic_tetris.profile.personal import PROTECTIONS
from sonic_tetris.study.opening import WAYS_IN, Saved, groups_of, on_offer
from sonic_tetris.text import setup
from sonic_tetris.text import taking_part as words
from sonic_tetris.text.describe import listed
from sonic_tetris.text.sentences import sentences


class OpeningCheck:
    """The opening steps. Enter at each keeps what is set, and takes nobody's saved settings."""

    def __init__(
        self,
        context: StudyContext,
        allowed: Sequence[str],
        saved: Saved | None,
        done: Callable[[str], Action],
    ) -> None:
        """`allowed` is the protocol's `access`. `done` takes what to say before the next page."""
        self._context, self._allowed, self._saved, self._done = context, allowed, saved, done
        self._exits = StepExits(
            self._on, lambda: Open(stop_menu(context)), words.CHECK_HELP, words.LEAVE
        )
        self._steps = self._every_step()
        self._passed_unscanned = False

    def start(self, notice: str) -> Action:
        context = self._context
        context.may_change = lambda changes: set(changes) <= {*PROTECTIONS, *WAYS_IN}
        switch = "" if context.input == "switches" else setup.SWITCH_HINT
        return self._next(sentences(notice, words.CHECK_FIRST, large_hint(context), switch))

    def _every_step(self) -> list[Callable[[], Screen | None]]:
        sound = (partial(step, self._context, self._exits) for step in (volume_step, ears_step))
        return [*sound, self._motion, self._scan, self._saved_settings]

    def _on(self, notice: str) -> Action:
        scanning = self._context.input == "switches"
        if scanning and self._passed_unscanned:
            # The press that was held to bring the scan had already passed a step.
            self._steps = self._every_step()
        self._passed_unscanned = not scanning
        return self._next(notice)

    def _next(self, notice: str) -> Action:
        context = self._context
        context.narrator.silence()
        while self._steps:
            if screen := self._steps.pop(0)():
                return Replace(screen, notice)
        context.between_games = context.choice
        return self._done(notice)

    def _question(
        self, title: str, about: str, answers: Mapping[str, Mapping[str, Any]], chosen: int = 0
    ) -> Screen:
        """`answers` are the changes that each label stands for."""

        def answer(changes: Mapping[str, Any]) -> Action:
            was_scanning = self._context.input == "switches"
            self._context.use(self._context.choice.changed(changes))
            self._passed_unscanned &= was_scanning
            return self._on("")

        items = [Item(label, partial(answer, changes)) for label, changes in answers.items()]
        how = setup.CHOOSE_HOW
        return SetupQuestion(self._context, self._exits, title, how, items, chosen, about)

    def _motion(self) -> Screen:
        answers = {label: {"display.reduced_motion": on} for on, label in words.MOTIONS.items()}
        chosen = list(words.MOTIONS).index(self._context.profile.display.reduced_motion)
        return self._question(words.MOTION, words.MOTION_TEXT, answers, chosen)

    def _scan(self) -> Screen | None:
        """A key that was held by accident must not leave anyone with the scan."""
        if self._context.input != "switches":
            return None
        about = "" if "switches" in self._allowed else words.NO_SWITCH_GAMES
        answers = {words.KEEP_SCAN: {}, words.STOP_SCAN: {"switches.count": 0}}
        return self._question(words.SCAN, about, answers)

    def _saved_settings(self) -> Screen | None:
        saved = self._saved
        if not (saved and (offer := on_offer(saved.profile, self._allowed, self._context.profile))):
            return None
        groups = listed([words.GROUPS[group] for group in groups_of(offer)])
        title = words.SAVED_BY.format(player=saved.player, groups=groups)
        return self._question(title, "", {words.LEAVE_SAVED: {}, words.TAKE_SAVED: offer})
