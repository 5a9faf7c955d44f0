"""One run of a mode: keys and time go in; sound, the event log and a replay come out."""

from dataclasses import dataclass

from sonic_tetris.core.game import Game, Position
from sonic_tetris.modes.table import Mode
from sonic_tetris.play.position import position_as_dict
from sonic_tetris.play.stage import Outlets, Stage
from sonic_tetris.profile.model import Profile
from sonic_tetris.sonic.needs import buffer_latency_ms, needs
from sonic_tetris.storage.replay import Replay
from sonic_tetris.timing.agreement import Agreement
from sonic_tetris.timing.negotiation import negotiate
from sonic_tetris.timing.pacer import Pacer
from sonic_tetris.timing.steps import Moment, Step


@dataclass(frozen=True)
class Setup:
    mode: Mode
    seed: int
    position: Position | None = None

    def game(self) -> Game:
        return Game(self.seed, self.position, self.mode.first_level)


def agree(profile: Profile, level: int) -> Agreement:
    """Gathers the renderers' needs, and negotiates."""
    return negotiate(profile, level, needs(profile, buffer_latency_ms(profile)))


class Run(Stage):
    def __init__(
        self, setup: Setup, profile: Profile, outlets: Outlets, best: int | None = None
    ) -> None:
        super().__init__(setup.game(), profile, outlets, best)
        self._setup = setup
        self._first_profile = profile
        self._best = best
        self._steps: list[Step] = []
        self._pacer = Pacer(self.game, agree(profile, self.game.tally.level), self._on_moment)
        self._agreements = [(0, self.agreement)]

    @property
    def agreement(self) -> Agreement:
        return self._pacer.agreement

    @property
    def can_drop(self) -> bool:
        """The drop guard is over."""
        return not self._pacer.guards(self.t)

    def key(self, t: int, motion: str, control: str) -> None:
        """`motion` is `down`, `up` or `tap`."""
        self.advance(t)
        if not self.result:
            keys = self._pacer.keys
            {"down": keys.down, "up": keys.up, "tap": keys.tap}[motion](t, control)
            self.advance(t)

    def aside(self, t: int, cause: str, note: str = "") -> None:
        """Pause, unpause, silence, or read a text. Time does not pass in a pause."""
        self.advance(t)
        if not self.result:
            self._pacer.aside(t, cause, note)

    def renegotiate(self, profile: Profile) -> None:
        """For a change of profile or device, during a pause."""
        changed = profile != self.profile
        self.profile = profile
        self._renderer.change_profile(profile)
        self._agree()
        if changed and self._steps:
            self._pacer.restart_timer(self.t)

    def replay(self) -> Replay:
        """Of a run that has ended."""
        assert self.result
        setup = self._setup
        return Replay(
            mode=setup.mode.name,
            seed=setup.seed,
            position=position_as_dict(setup.position) if setup.position else None,
            profile=self._first_profile,
            best=self._best,
            agreements=[{"t": t, **agreement.as_dict()} for t, agreement in self._agreements],
            steps=self._steps,
            end=self.result,
        )

    @property
    def _step_deadline(self) -> int | None:
        return self._pacer.deadline

    def _step(self) -> None:
        self._pacer.fire(self.t)

    def _wait(self, duration_ms: int, reason: str) -> None:
        self._pacer.wait(self.t, duration_ms, reason)

    def _on_moment(self, moment: Moment) -> None:
        self._steps.append(moment[0])
        if self.game.tally.level != self.agreement.level:
            self._agree()
        super()._on_moment(moment)

    def _agree(self) -> None:
        agreement = agree(self.profile, self.game.tally.level)
        if agreement != self.agreement:
            self._pacer.agree(agreement)
            self._agreements.append((self.t, agreement))
