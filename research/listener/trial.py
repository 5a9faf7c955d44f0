"""One game of 40 lines on virtual time: samples go to the listener, and its keys come back."""

from collections import deque
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import pairwise

from research.listener.head.listener import Lesson, Listener
from research.listener.head.player import KEY_GAP_MS, REACTION_MS, Key
from research.listener.scoring import Examiner, Marks
from sonic_tetris.modes.table import MODES
from sonic_tetris.play import bot_player
from sonic_tetris.play.run import Run, Setup
from sonic_tetris.play.stage import Outlets
from sonic_tetris.profile.model import Profile
from sonic_tetris.sonic.offline import Offline
from sonic_tetris.sonic.phrase import SAMPLE_HZ, Signal

GOAL_LINES = 40
CONTROLS = ("silence", "other-game")

_TURN_MS = 150
_LONGEST_MS = 2 * 60 * 60 * 1000
_OTHER_SEED = 1_000_003
_UNSETTLED_MS = 400


@dataclass(frozen=True)
class Outcome:
    seed: int
    lines: int
    finished: bool
    piece_ms: list[int]
    """From each lock to the next, with waits and the spawn delay."""
    marks: Marks


def play(
    profile: Profile,
    lesson: Lesson,
    seed: int,
    player: str = "planner",
    control: str | None = None,
    goal: int = GOAL_LINES,
    overhear: Callable[[bytes, list[Key]], object] = lambda *_: None,
) -> Outcome:
    """The speed stays that of level 1, as in a sprint. `control` is one of `CONTROLS`."""
    profile = replace(profile, speedup="none")
    listener, examiner = Listener(lesson, player), Examiner()
    chunks: list[bytes] = []
    locks = [0]

    def examine(signal: Signal) -> None:
        examiner.note(signal, run.game)

    with closing(Offline(chunks.append)) as offline:
        heard_game = [] if control else [offline.take]
        log = lambda entry: locks.append(entry["t"]) if entry["event"] == "lock" else None  # noqa: E731
        run = Run(Setup(MODES["marathon"], seed), profile, Outlets([examine, *heard_game], log))
        other = _other_game(profile, seed) if control == "other-game" else deque()
        keys: deque[Key] = deque()
        t = frames = 0
        last_key = -KEY_GAP_MS
        while not run.result and run.game.tally.lines < goal and t < _LONGEST_MS:
            t += _TURN_MS
            while keys and keys[0].t <= t and run.game.tally.lines < goal:
                run.key(keys[0].t, "tap", keys.popleft().control)
            run.advance(t)
            while other and other[0].t < t:
                offline.take(other.popleft())
            offline.render(t)
            sound = b"".join(chunks)
            chunks.clear()
            pressed = listener.hear(sound)
            overhear(sound, pressed)
            for key in pressed:
                if key.t < max(frames * 1000 // SAMPLE_HZ + REACTION_MS, last_key + KEY_GAP_MS):
                    raise RuntimeError(f"The listener was quicker than a person: {key}")
                last_key = key.t
            keys += pressed
            frames += len(sound) // 4
        run.stop()
    lines = run.game.tally.lines
    piece_ms = [b - a for a, b in pairwise(locks)]
    marks = examiner.marks(listener.heard, t - _UNSETTLED_MS)
    return Outcome(seed, lines, lines >= goal, piece_ms, marks)


def _other_game(profile: Profile, seed: int) -> deque[Signal]:
    """Twenty minutes of the bot playing other pieces."""
    signals: deque[Signal] = deque()
    setup = Setup(MODES["marathon"], seed + _OTHER_SEED)
    bot_player.play(Run(setup, profile, Outlets([signals.append])), 20 * 60 * 1000)
    return signals
