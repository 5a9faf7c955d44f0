"""Hear and watch a match again, following one player at a time."""

from collections.abc import Sequence

from sonic_tetris.app.buttons import Button, button
from sonic_tetris.app.context import AppContext
from sonic_tetris.app.screen import Action, Close
from sonic_tetris.app.screens.play import match_results
from sonic_tetris.app.screens.play.watching import WAYS, next_player
from sonic_tetris.app.screens.replays.replaying import PlaybackScreen
from sonic_tetris.files.spelling import listed
from sonic_tetris.formats.match_replay import MatchReplay
from sonic_tetris.match.match_playback import MatchPlayback, Reel
from sonic_tetris.text import lobby as words
from sonic_tetris.text import problems, replays
from sonic_tetris.text.sentences import sentences


class MatchReplayScreen(PlaybackScreen[MatchPlayback]):
    """A match's replay. Left and Right change the player, and so does the end of their game."""

    controls = (*PlaybackScreen.controls, *WAYS)

    def __init__(self, context: AppContext, replay: MatchReplay, speed: float = 1) -> None:
        self._reel = reel = Reel(replay, speed)
        seat, profile = replay.seat or 0, context.usable_profile
        super().__init__(context, lambda receivers: MatchPlayback(reel, seat, profile, receivers))
        how = self.unless_labelled(words.WATCH_HOW)
        rule = words.RULES[reel.replica.match.rule.name]
        names = listed(reel.replica.names, problems.BOTH)
        self._opening = sentences(replays.OPENING.format(rule=rule, names=names), self._whom, how)

    def enter(self, notice: str) -> None:
        if self._opening:
            # The match waits for its introduction, which would cover the first pieces.
            text, self._opening = sentences(notice, self._opening), ""
            self.say(text)
            self.after(self.context.narrator.reading_ms(text), self.play)
        else:
            super().enter(notice)

    def obey(self, command: str) -> None:
        if command in WAYS:
            self.driver.say(self._whom if self._change(WAYS[command]) else words.ONLY_ONE)
        else:
            super().obey(command)

    @property
    def help(self) -> str:
        return sentences(super().help, self.unless_labelled(words.WATCH_HOW))

    @property
    def buttons(self) -> Sequence[Button]:
        ways = (button("right", words.NEXT_PLAYER), button("left", words.PREVIOUS_PLAYER))
        return [*super().buttons, *ways]

    def finished(self, notice: str) -> Action:
        reel, replica, seat = self._reel, self._reel.replica, self.session.number
        if self._change(1):
            self.driver.say(sentences(match_results.fate(replica, seat), self._whom))
            return None
        reel.wind_to(reel.ends_at)
        if not reel.matches:
            outcome = replays.MATCH_DIFFERS
        elif replica.match.outcome:
            outcome = match_results.verdict(replica, None)
        else:
            outcome = replays.CUT_SHORT
        return Close(sentences(replays.OVER, outcome))

    @property
    def _whom(self) -> str:
        return words.WATCHING.format(name=self._reel.replica.names[self.session.number])

    def _change(self, way: int) -> bool:
        """To the next who is still playing, if there is one."""
        reel, old, match = self._reel, self.session, self._reel.replica.match
        seat = next_player(match.playing, old.number, way)
        if seat is None or match.outcome or reel.matches is not None:
            return False
        old.stop()
        self.driver.session = MatchPlayback(reel, seat, old.profile, self.receivers, old.t)
        if self.driver.running:
            self.driver.start_clock()  # The replay stood still for the old game's last sound.
        return True
