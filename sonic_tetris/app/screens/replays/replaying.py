"""Hear and watch a replay, pause it, and ask about its board."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from sonic_tetris.app.buttons import Button, button
from sonic_tetris.app.context import AppContext
from sonic_tetris.app.control_names import worded
from sonic_tetris.app.cue_filter import CueFilter
from sonic_tetris.app.input import keys
from sonic_tetris.app.inputs import KeyInput
from sonic_tetris.app.screen import Action, Close
from sonic_tetris.app.screens.play.drivers import SessionDriver
from sonic_tetris.app.screens.play.play_screen import PlayScreen
from sonic_tetris.app.views import GameView, View
from sonic_tetris.formats.document import is_count
from sonic_tetris.formats.replay import Replay
from sonic_tetris.match.match_playback import MatchPlayback
from sonic_tetris.session import reports
from sonic_tetris.session.playback import Playback
from sonic_tetris.session.session import Receivers
from sonic_tetris.text import access, commands
from sonic_tetris.text import replays as words
from sonic_tetris.text.sentences import sentences
from sonic_tetris.timing.controls import QUESTIONS

P = TypeVar("P", bound=Playback | MatchPlayback)


class PlaybackScreen(PlayScreen[SessionDriver[P]]):
    """What the replays of a game and of a match share."""

    controls: tuple[str, ...] = QUESTIONS
    """Those of a game that work here too."""

    def __init__(self, context: AppContext, session: Callable[[Receivers], P]) -> None:
        self._cues = CueFilter(context, watching=True, paused=True)
        self.receivers = replace(context.receivers, sound=[self._cues.take])
        super().__init__(SessionDriver(context, session(self.receivers), self._cues))

    def enter(self, notice: str) -> None:
        if notice:
            self.interrupt(notice)
        else:
            self.play()

    def obey(self, command: str) -> None:
        running = self.driver.running
        if command == "help":
            self._stop_to_say(self.help)
        elif command in ("choose", "space") and running:
            self.interrupt("")
        elif command in ("choose", "space"):
            self.play()
        elif command in QUESTIONS and not self.session.result:
            self._hush(command)
            self.session.settle()
        elif running:
            self.driver.say(sentences(words.RUNNING, self.unless_labelled(words.KEYS)))
        else:
            self.driver.say(worded(self.context, words.PAUSED))

    def interrupt(self, notice: str) -> None:
        self._stop_to_say(sentences(notice, worded(self.context, words.PAUSED)))

    def close(self) -> None:
        self.session.stop()
        self.context.narrator.silence()  # Off the stack, the cue filter passes no cut.

    def command_for(self, key: KeyInput) -> str | None:
        control = keys.control_of(self.context.profile, key.code)
        usual = keys.menu_command(self.context.profile, key)
        return control if control in self.controls else usual or control

    @property
    def buttons(self) -> Sequence[Button]:
        if self.driver.running:
            return [button("space", access.BUTTONS["pause"])]
        return [button("space"), button("back"), *super().buttons]

    def view(self) -> View:
        view = super().view()
        assert isinstance(view.content, GameView)
        # An introduction is no pause, since the replay follows it unasked.
        banner = words.SIGNS[not (self.driver.running or self._timer)]
        return view._replace(content=view.content._replace(banner=banner))

    @property
    def help(self) -> str:
        asking = words.QUESTIONS * (self.context.input == "keys")
        return sentences(worded(self.context, words.HELP), asking)

    def unless_labelled(self, instruction: str) -> str:
        """The buttons of a pointer or a scan say for themselves what they do."""
        return worded(self.context, instruction) if self.context.input in access.MENU_KEYS else ""

    def say(self, text: str) -> None:
        if self.driver.running:
            self.interrupt(text)
        else:
            self.context.narrator.say(text)

    def silence(self) -> None:
        if self.driver.running:
            self._hush("silence")
        super().silence()

    def play(self) -> None:
        self.cancel_timer()
        self.driver.silence()
        # A match's first step is taken as its session is made.
        if begun := bool(self.session.t) or isinstance(self.session, MatchPlayback):
            self._hush("pause")  # So that the bed, which a pause keeps out, is sent afresh.
        self.driver.start_clock()
        self._cues.paused = False
        if begun:
            self._hush("unpause")

    def _stop_to_say(self, text: str) -> None:
        self.cancel_timer()
        self._hush("pause")
        self.driver.stop_clock()
        self._cues.paused = True
        self.say(text)

    def _hush(self, cause: str) -> None:
        self._cues.held_until = 0
        self.session.hush(cause)


class ReplayScreen(PlaybackScreen[Playback]):
    """The replay of a solo game. At its end it says the result, and whether that came out right."""

    def __init__(self, context: AppContext, replay: Replay, speed: float = 1) -> None:
        super().__init__(context, lambda out: Playback(replay, context.usable_profile, out, speed))
        self._clock_ms: Any = replay.end.get("clock")

    def finished(self, notice: str) -> Action:
        session = self.session
        # At another speed, the playback's own clock is only near to the game's.
        clock_ms = self._clock_ms if is_count(self._clock_ms) else session.standing.clock_ms
        result = sentences(reports.game_name(session.setup), reports.outcome(session, clock_ms))
        return Close(sentences(words.OVER, result if session.matches else commands.DIGEST_DIFFERS))
